package howdah.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import howdah.io.settings.JobType;
import howdah.io.settings.Parameters;
import howdah.io.settings.Setting;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;

/** The properties of a workflow or a coordinator, which Oozie's API carries as Hadoop's XML. */
record JobConf(Map<String, String> properties) {
    static JobConf read(String xml) throws IOException {
        Map<String, String> properties = new TreeMap<>();
        try {
            XMLStreamReader in = reader(xml);
            String name = "";
            while (in.hasNext()) {
                String element = in.next() == XMLStreamReader.START_ELEMENT ? in.getLocalName() : "";
                if (element.equals("name")) {
                    name = in.getElementText();
                } else if (element.equals("value")) {
                    properties.put(name, in.getElementText());
                }
            }
        } catch (XMLStreamException malformed) {
            throw new IOException("Oozie sent a job's properties that are not XML.", malformed);
        }
        return new JobConf(properties);
    }

    static XMLStreamReader reader(String xml) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        return factory.createXMLStreamReader(new StringReader(xml));
    }

    static void write(Properties properties, OutputStream stream) throws IOException {
        try {
            XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(stream, UTF_8.name());
            out.writeStartElement("configuration");
            for (String name : properties.stringPropertyNames()) {
                out.writeStartElement("property");
                element(out, "name", name);
                element(out, "value", properties.getProperty(name));
                out.writeEndElement();
            }
            out.writeEndElement();
            out.flush();
        } catch (XMLStreamException unsent) {
            throw new IOException(unsent);
        }
    }

    private static void element(XMLStreamWriter out, String name, String text) throws XMLStreamException {
        out.writeStartElement(name);
        out.writeCharacters(text);
        out.writeEndElement();
    }

    /** The value as Oozie holds it, or the empty string. */
    String get(String name) {
        return properties.getOrDefault(name, "");
    }

    String output() {
        return Parameters.decode(get(Setting.OUTPUT.key()));
    }

    Map<String, String> inputs(JobType job) {
        Map<String, String> inputs = new LinkedHashMap<>();
        job.inputs().forEach(input -> inputs.put(input.key(), Parameters.decode(get(input.key()))));
        return inputs;
    }
}
