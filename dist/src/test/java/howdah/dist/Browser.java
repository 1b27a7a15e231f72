package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium from the PATH. The pages redraw themselves, so every step waits for what it needs. */
record Browser(ChromeDriver driver) implements AutoCloseable {
    static Browser start() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--window-size=1280,900");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium does not start as root without it.
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        return new Browser(new ChromeDriver(service, options));
    }

    /** Also forgets what earlier pages logged. */
    void open(String url) {
        driver.get("about:blank");
        errors();
        driver.get(url);
    }

    /** Waits for an element whose text passes the test, and returns that text. */
    String text(String selector, Predicate<String> wanted) {
        return patiently(selector)
                .until(page -> page.findElements(By.cssSelector(selector)).stream()
                        .map(WebElement::getText)
                        .filter(wanted)
                        .findFirst()
                        .orElse(null));
    }

    String see(String selector, String words) {
        return text(selector, text -> text.contains(words));
    }

    /** Works a link or a button by keyboard. */
    void press(String selector, String words) {
        patiently(selector + " with " + words).until(page -> {
            for (WebElement element : page.findElements(By.cssSelector(selector))) {
                if (element.getText().contains(words)) {
                    element.sendKeys(Keys.ENTER);
                    return true;
                }
            }
            return false;
        });
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    /** Uncaught exceptions, failed requests and whatever the content security policy blocked. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private WebDriverWait patiently(String what) {
        WebDriverWait wait = new WebDriverWait(driver, Duration.ofMinutes(1), Duration.ofMillis(50));
        // A live page may redraw an element between any two of the driver's steps.
        wait.ignoring(StaleElementReferenceException.class, ElementNotInteractableException.class);
        wait.withMessage(
                () -> what + " in:\n" + driver.findElement(By.tagName("body")).getText() + "\n" + errors());
        return wait;
    }

    private static File onPath(String program) {
        List<File> found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> new File(directory, program))
                .filter(File::canExecute)
                .toList();
        assertThat(found).as(program + " on the PATH").isNotEmpty();
        return found.get(0);
    }
}
