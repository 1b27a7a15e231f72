/** Every setting: its kind, its default, and its way through Oozie as plain text. */
package howdah.io.settings;
