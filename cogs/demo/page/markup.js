// Discord's markup as DOM nodes. Nothing is ever parsed as HTML, so a user's text stays text.

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function button(className, label, onclick) {
  return Object.assign(element("button", className, label), { type: "button", onclick });
}

const INLINE =
  /\\([^\w\s]|_)|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|~~((?:\\.|[^\\])+?)~~|\*((?:\\.|[^\\*])+)\*|<t:(\d+):?(\w?)>|<(@&|@|#)(\d+)>|\[([^\]]+)\]\(<?([^)]+?)>?\)/g;
const LINES = [["-# ", "small"], ["### ", "h3"], ["## ", "h3"], ["> ", "blockquote"], ["- ", "li"]];

// `world` has the names behind ids, and `show(place)`, which goes to a channel.
export function markup(text, world) {
  return text.split(/^```\w*\n([^]*?)\n```$/m).flatMap((piece, number) =>
    number % 2 ? element("pre", "", piece) : piece.split("\n").map((each) => line(each, world)),
  );
}

function line(text, world) {
  const [sign, tag] = LINES.find(([sign]) => text.startsWith(sign)) ?? [];
  if (!sign) return element("p", "", ...inline(text, world));
  return element(tag, "", line(text.slice(sign.length), world));
}

function inline(text, world) {
  const nodes = [];
  let done = 0;
  for (const found of text.matchAll(INLINE)) {
    const [all, escaped, code, bold, struck, italic, moment, style, kind, id, label] = found;
    nodes.push(text.slice(done, found.index));
    done = found.index + all.length;
    if (escaped) nodes.push(escaped);
    if (code) nodes.push(element("code", "", code));
    if (bold) nodes.push(element("b", "", ...inline(bold, world)));
    if (struck) nodes.push(element("s", "", ...inline(struck, world)));
    if (italic) nodes.push(element("i", "", ...inline(italic, world)));
    if (moment) nodes.push(time(moment, style, world));
    if (kind) nodes.push(mention(kind, id, world));
    // A link would lead to the real Discord, or elsewhere on the web.
    if (label) nodes.push(element("u", "", ...inline(label, world)));
  }
  return [...nodes, text.slice(done)];
}

function mention(kind, id, world) {
  if (kind !== "#") return element("mark", "", `@${world.members[id] ?? world.roles[id] ?? "Kozyr"}`);
  const place = world.places.find((place) => place.id === id);
  return button("link", `#${place?.name ?? "…"}`, () => world.show(id));
}

function time(moment, style, world) {
  const node = element("time");
  Object.assign(node.dataset, { moment, style });
  tellTime(node, world);
  return node;
}

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const STYLES = {
  t: { timeStyle: "short" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  F: { dateStyle: "full", timeStyle: "short" },
};

export function tellTime(node, { now, language }) {
  const { moment, style } = node.dataset;
  const left = moment - now;
  const [unit, seconds] = UNITS.find(([, seconds]) => Math.abs(left) >= 1.5 * seconds) ?? UNITS[3];
  const format = STYLES[style] ?? { dateStyle: "long", timeStyle: "short" };
  node.textContent =
    style === "R"
      ? new Intl.RelativeTimeFormat(language).format(Math.round(left / seconds), unit)
      : new Date(1000 * moment).toLocaleString(language, format);
}
