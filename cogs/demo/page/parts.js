// A message's components, and the dialogue that menus and forms open in.

import { button, element, markup } from "./markup.js";

const [ROW, BUTTON, MENU, PEOPLE, ROLES, CHANNELS] = [1, 2, 3, 5, 6, 8];
const [TEXT, GALLERY, FILE, BOX] = [10, 12, 13, 17];
const STYLES = { 1: "blue", 2: "grey", 3: "green", 4: "red" };
const dialogue = document.querySelector("dialog");
const address = (url) => `file?${new URLSearchParams({ url })}`;

// Resolves once its pictures have loaded, so the old message can stay until then.
export async function messageBody(message, world, use) {
  const parts = message.components.map((each) => part(each, world, use));
  const body = element("div", "", ...(message.content ? markup(message.content, world) : []), ...parts);
  await Promise.all([...body.querySelectorAll("img")].map((picture) => picture.decode()));
  return body;
}

function part(spec, world, use) {
  const inside = (spec.components ?? []).map((each) => part(each, world, use));
  switch (spec.type) {
    case BOX: {
      const box = element("div", "box", ...inside);
      box.style.borderColor = `#${spec.accent_color.toString(16).padStart(6, "0")}`;
      return box;
    }
    case ROW:
      return element("div", "row", ...inside);
    case TEXT:
      return element("div", "", ...markup(spec.content, world));
    case GALLERY: {
      const [{ media, description }] = spec.items;
      return Object.assign(new Image(), { src: address(media.url), alt: description ?? "" });
    }
    case FILE: {
      const download = spec.file.url.split("/").pop();
      return Object.assign(element("a", "file", download), { href: address(spec.file.url), download });
    }
    case BUTTON: {
      const node = button(STYLES[spec.style], spec.label, () => use({ address: spec.custom_id }));
      node.dataset.address = spec.custom_id;
      return Object.assign(node, { disabled: Boolean(spec.disabled) });
    }
    default:
      return menu(spec, world, use);
  }
}

function menu(spec, world, use) {
  const [channel] = world.places;
  const names = { [PEOPLE]: world.members, [ROLES]: world.roles, [CHANNELS]: { [channel.id]: channel.name } };
  const picked = (spec.default_values ?? []).map(({ id }) => id);
  const options =
    spec.options ??
    Object.entries(names[spec.type]).map(([value, label]) => ({ value, label, default: picked.includes(value) }));
  const send = (values) => {
    dialogue.close();
    use({ address: spec.custom_id, [spec.type === MENU ? "values" : "picked"]: values });
  };
  const chosen = options.filter((option) => option.default).map((option) => option.label);
  const node = button("menu", chosen.join(", ") || spec.placeholder, () => choose(spec, options, world, send));
  node.dataset.address = spec.custom_id;
  return node;
}

function choose(spec, options, world, send) {
  const [least, most] = [spec.min_values ?? 1, spec.max_values ?? 1];
  const isOneTap = least === 1 && most === 1;
  const chosen = new Set(options.filter((option) => option.default).map((option) => option.value));
  const done = button("blue", world.words.done, () => send([...chosen]));
  const rows = options.map(({ value, label, description }) => {
    const row = button("choice", label, () => {
      if (isOneTap) return send([value]);
      if (!chosen.delete(value)) chosen.add(value);
      if (chosen.size > most) chosen.delete([...chosen][0]);
      mark();
    });
    row.append(element("small", "", description));
    return row;
  });
  const mark = () => {
    rows.forEach((row, number) => (row.ariaPressed = chosen.has(options[number].value)));
    done.disabled = chosen.size < least;
  };
  mark();
  open(element("div", "", element("h3", "", spec.placeholder), ...rows, ending(world, !isOneTap && done)));
}

export function askForm(spec, world, submit) {
  const fields = spec.components.map(({ label, component: field }) => {
    const input = Object.assign(element("input"), {
      name: field.custom_id,
      value: field.value ?? "",
      placeholder: field.placeholder ?? "",
      required: field.required ?? true,
      maxLength: field.max_length ?? 4000,
    });
    return element("label", "", label, input);
  });
  const send = element("button", "blue", world.words.send);
  const form = element("form", "", element("h3", "", spec.title), ...fields, ending(world, send));
  form.method = "dialog";
  form.onsubmit = () => submit(Object.fromEntries(new FormData(form)));
  open(form);
}

function ending(world, confirm) {
  return element("div", "row", confirm, button("grey", world.words.cancel, () => dialogue.close()));
}

function open(content) {
  dialogue.replaceChildren(content);
  dialogue.showModal();
}
