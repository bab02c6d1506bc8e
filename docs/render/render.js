// Draws messages that the bot sent to the fake Discord, in phone-wide columns. It works offline.
// Usage: node render.js screens.json out.png [names,of,one,column] [names,of,the,next] ...
// THEME=light draws them on Discord's light background.

import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const PHONE_WIDTH = 390;
const nameOf = (id) => (id === "100" ? "ttt-bot" : `Player ${id - 200}`);
const STYLES = [, "primary", "secondary", "success", "destructive"];

const THEMES = {
  dark: { page: "#36393e", code: "#2b2d31", small: "#a3a6aa", attribute: "" },
  light: { page: "#ffffff", code: "#f2f3f5", small: "#5c5e66", attribute: "light-theme" },
};
const theme = THEMES[process.env.THEME ?? "dark"];

const [source, picture, ...wanted] = process.argv.slice(2);
const screens = JSON.parse(readFileSync(source, "utf8"));
const here = import.meta.dirname;

function emojiUrl(emoji) {
  const name = [...emoji.replaceAll("\ufe0f", "")].map((c) => c.codePointAt(0).toString(16)).join("-");
  return `data:image/svg+xml;base64,${readFileSync(`${here}/node_modules/@twemoji/svg/${name}.svg`, "base64")}`;
}

function inline(text) {
  return text
    .replace(/<@(\d+)>/g, (_, id) => `<discord-mention>${nameOf(id)}</discord-mention>`)
    .replace(/<\/([^:>]+):\d+>/g, '<discord-mention type="slash">$1</discord-mention>')
    .replace(/https:\S+/g, '<discord-mention type="channel">games › 💬</discord-mention>')
    .replace(/<t:\d+:R>/g, "<discord-time>in 5 minutes</discord-time>")
    .replace(/<t:\d+:f>/g, "<discord-time>1 January 2027 20:00</discord-time>")
    .replace(/\*\*(.+?)\*\*/g, "<b>$1</b>")
    .replace(/`(.+?)`/g, "<code>$1</code>")
    .replace(/\d\ufe0f\u20e3|\p{RI}|\p{Extended_Pictographic}\ufe0f?/gu, (emoji) => `<img src="${emojiUrl(emoji)}">`);
}

function markup(content) {
  const line = (text) => (text.startsWith("-# ") ? `<p class="small">${inline(text.slice(3))}</p>` : `<p>${inline(text)}</p>`);
  const part = (text, index) => (index % 2 ? `<pre>${text}</pre>` : text.split("\n").map(line).join(""));
  return content.split(/\n```\n/).map(part).join("");
}

function button({ label, emoji, style, disabled }) {
  const face = emoji ? `emoji="${emojiUrl(emoji)}"` : "";
  return `<discord-button type="${STYLES[style]}" ${face} ${disabled ? "disabled" : ""}>${inline(label)}</discord-button>`;
}

const menu = ({ placeholder }) => `<div class="menu"><span dir="auto">${placeholder}</span><span>⌄</span></div>`;

function message(screen) {
  const rows = screen.rows.map((row) => `<discord-action-row>${row.map(button).join("")}</discord-action-row>`);
  return `<discord-message author="ttt-bot" bot avatar="${emojiUrl("⭕")}" timestamp="12:00" ${screen.private ? "ephemeral" : ""}>
    ${markup(screen.content)}<discord-attachments slot="components">${rows.join("")}${screen.menus.map(menu).join("")}</discord-attachments></discord-message>`;
}

const named = (name) => screens.find((screen) => screen.name === name);
const columns = wanted.length
  ? wanted.map((names) => names.split(",").map(named))
  : [0, 1, 2, 3, 4].map((column) => screens.filter((_, index) => index % 5 === column));
const html = `<!doctype html><meta charset="utf-8"><style>
  body { margin: 0; display: flex; width: max-content; background: ${theme.page}; }
  discord-messages { width: ${PHONE_WIDTH}px; border: 0; font-family: "Noto Sans", sans-serif; }
  p { margin: 0; min-height: 22px; unicode-bidi: plaintext; }
  p img, discord-button img { width: 22px; height: 22px; vertical-align: bottom; }
  .small { font-size: 13px; line-height: 18px; color: ${theme.small}; }
  .small img { width: 16px; height: 16px; vertical-align: text-bottom; }
  .menu { display: flex; justify-content: space-between; margin-top: 4px; padding: 9px 10px; border-radius: 4px;
    font-size: 15px; background: ${theme.code}; color: ${theme.small}; }
  code, pre { background: ${theme.code}; border-radius: 4px; font-size: 14px; padding: 0 3px; }
  pre { margin: 4px 0; padding: 7px; line-height: 18px; white-space: pre-wrap; overflow-wrap: anywhere; }
</style>${columns.map((column) => `<discord-messages ${theme.attribute}>${column.map(message).join("")}</discord-messages>`).join("")}`;

const components = buildSync({
  stdin: { contents: 'import "@skyra/discord-components-core"', resolveDir: here },
  bundle: true,
  write: false,
});
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ deviceScaleFactor: wanted.length ? 2 : 1, offline: true });
await page.route("**", (request) => request.abort());
await page.setContent(html);
await page.addScriptTag({ content: components.outputFiles[0].text });
// The library's buttons are wider than Discord's, where five fit across a phone.
await page.evaluate(() => {
  const narrow = new CSSStyleSheet();
  narrow.replaceSync(":host > button:first-child { box-sizing: border-box; min-width: 48px; padding: 2px 10px; margin-right: 4px }");
  for (const button of document.querySelectorAll("discord-button")) button.shadowRoot.adoptedStyleSheets.push(narrow);
});
await page.locator("body").screenshot({ path: picture });
await browser.close();
