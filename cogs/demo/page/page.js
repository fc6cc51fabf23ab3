// Keeps the two panes in step with the simulated server, and sends it what the visitor does.

import { button, element, markup, tellTime } from "./markup.js";
import { askForm, messageBody } from "./parts.js";

const POLL_MILLISECONDS = 250;
const find = (selector) => document.querySelector(selector);
const panes = { server: find("#server"), dm: find("#dm") };
const isWide = matchMedia("(min-width: 760px)");
const stored = JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}");
// `seen` has what each place showed when a seat last looked at it. All of this outlives a reload.
const view = { seat: 0, place: null, side: "server", seen: {}, dismissed: [], ...stored };
let world, warningTimer;
let updating = Promise.resolve();

function placeOf(side) {
  if (side === "dm") return world.places.at(-1);
  return world.places.slice(0, -1).find((place) => place.id === view.place) ?? world.places[0];
}

function show(id) {
  view.side = id === placeOf("dm").id ? "dm" : "server";
  if (view.side === "server") view.place = id;
  return update();
}

function warn(text) {
  Object.assign(find("#warning"), { textContent: text, hidden: false });
  clearTimeout(warningTimer);
  warningTimer = setTimeout(() => (find("#warning").hidden = true), 6000);
}

async function ask(body) {
  const reply = await fetch(`seats/${view.seat}`, body && { method: "POST", body: JSON.stringify(body) });
  return reply.json();
}

// Resolves to whether it was carried out.
async function act(body) {
  document.body.ariaBusy = true;
  try {
    const answer = await ask(body);
    if (answer.warning) warn(answer.warning);
    if (answer.form) askForm(answer.form, world, (fields) => act({ place: body.place, fields }));
    await update();
    if (answer.show) await follow(answer.show);
    return !answer.warning;
  } finally {
    document.body.ariaBusy = false;
  }
}

// A second table gets a thread, which is then the one to see beside the hand.
function follow(id) {
  const newest = (place) => BigInt(place.messages.at(-1)?.id ?? 0);
  view.place = world.places.slice(0, -1).reduce((a, b) => (newest(b) > newest(a) ? b : a)).id;
  return show(id);
}

// One after another, so that an older state never replaces a newer one.
function update() {
  updating = updating.then(draw).catch(() => world && warn(world.words.ended));
  return updating;
}

async function draw() {
  const seat = view.seat;
  const state = await ask();
  if (seat !== view.seat) return;
  world = { ...state, show };
  document.documentElement.lang = world.language;
  document.title = world.words.title;
  document.body.dataset.side = view.side;
  drawTabs();
  await Promise.all(Object.keys(panes).map(drawPane));
  document.querySelectorAll("time").forEach((node) => tellTime(node, world));
  sessionStorage.setItem(location.pathname, JSON.stringify(view));
}

function drawTabs() {
  const sit = (seat) => {
    view.seat = seat;
    update();
  };
  const seats = world.seats.map(({ name, moves }, seat) => [name, seat === view.seat, moves, () => sit(seat)]);
  drawButtons(find("#seats"), seats);
  find("#seats").ariaLabel = world.words.seat;

  const sides = isWide.matches ? Object.keys(panes) : [view.side];
  const places = world.places.map((place, number) => {
    const [key, now] = [`${view.seat} ${place.id}`, fingerprint(place.messages)];
    const isShown = sides.some((side) => placeOf(side) === place);
    if (isShown || !place.messages.length) view.seen[key] = now;
    const label = place === placeOf("dm") ? world.words.dm : `${number ? "↳" : "#"} ${place.name}`;
    return [label, isShown, view.seen[key] !== now, () => show(place.id)];
  });
  drawButtons(find("#places"), places);
}

function fingerprint(messages) {
  let sum = 0;
  for (const sign of JSON.stringify(messages)) sum = (31 * sum + sign.codePointAt(0)) | 0;
  return sum;
}

// The buttons stay the same nodes, or a tap between two updates would be lost.
function drawButtons(bar, tabs) {
  while (bar.children.length > tabs.length) bar.lastChild.remove();
  tabs.forEach(([label, isShown, isNew, onclick], number) => {
    const tab = bar.children[number] ?? bar.appendChild(button("tab", label));
    if (tab.textContent !== label) tab.textContent = label;
    Object.assign(tab, { onclick, ariaCurrent: isShown });
    tab.classList.toggle("new", isNew);
  });
}

async function drawPane(side) {
  const [place, list] = [placeOf(side), panes[side].querySelector(".messages")];
  const key = `${view.seat} ${place.id}`;
  const isSame = list.dataset.key === key;
  const old = new Map(isSame ? [...list.children].map((node) => [node.dataset.id, node]) : []);
  const messages = place.messages.filter(({ id }) => !view.dismissed.includes(id));
  const bodies = await Promise.all(
    messages.map((message) => {
      if (old.get(message.id)?.shows === JSON.stringify(message)) return null;
      return messageBody(message, world, (use) => act({ place: place.id, message: message.id, ...use }));
    }),
  );

  if (!isSame) {
    list.dataset.key = key;
    list.replaceChildren(...(place === world.places[0] ? [welcome()] : []));
    panes[side].querySelector("input").placeholder = world.words.type;
    panes[side].querySelector("form > button").ariaLabel = world.words.send;
  }
  for (const [id, node] of old) if (id && !messages.some((message) => message.id === id)) node.remove();
  let newest;
  messages.forEach((message, number) => {
    if (!bodies[number]) return;
    const node = old.get(message.id) ?? (newest = list.appendChild(element("article")));
    // A game's screen never shrinks, so that nothing under it and no scroll position moves up.
    const isGame = node.querySelector("img") && bodies[number].querySelector("img");
    node.style.minHeight = isGame ? `${node.offsetHeight}px` : "";
    node.replaceChildren(bodies[number], ...(message.private ? [privateNote(message)] : []));
    node.classList.toggle("ping", message.pings);
    node.dataset.id = message.id;
    node.shows = JSON.stringify(message);
  });
  if (newest) list.newest = newest;
  // A pane that is hidden cannot scroll, and does so when it is next shown.
  if (list.newest && list.offsetHeight) {
    list.newest.scrollIntoView({ block: "nearest" });
    list.newest = null;
  }
}

function privateNote({ id }) {
  const dismiss = button("link", world.words.dismiss, () => {
    view.dismissed.push(id);
    update();
  });
  return element("small", "", `${world.words.private} · `, dismiss);
}

function welcome() {
  const tours = Object.entries(world.tours).map(([tour, label]) => button("green", label, () => act({ tour })));
  const [greeting, about] = [world.words.welcome, world.words.about].map((text) => markup(text, world));
  return element("article", "welcome", ...greeting, element("div", "row", ...tours), ...about);
}

for (const [side, pane] of Object.entries(panes)) {
  const [input, list] = [pane.querySelector("input"), pane.querySelector(".suggestions")];
  const type = (line) => {
    input.value = line;
    input.focus();
    input.oninput();
  };
  input.oninput = async () => {
    const typing = input.value;
    const { suggestions = [] } = typing.trim() ? await ask({ place: placeOf(side).id, typing }) : {};
    if (input.value !== typing) return;
    const rows = suggestions.map(({ label, about, line }) => {
      const row = button("choice", label, () => type(line));
      row.append(element("small", "", about));
      return row;
    });
    list.replaceChildren(...rows);
  };
  input.onkeydown = (event) => {
    if (event.key === "Escape") list.replaceChildren();
    if (event.key !== "Tab" || event.shiftKey || !list.firstChild) return;
    event.preventDefault();
    list.firstChild.click();
  };
  pane.querySelector("form").onsubmit = async (event) => {
    event.preventDefault();
    const command = input.value;
    if (!command.trim()) return type("/");
    input.value = "";
    list.replaceChildren();
    if (!(await act({ place: placeOf(side).id, command }))) input.value ||= command;
  };
}

find("#home").onclick = async () => {
  await show(world.places[0].id);
  find(".welcome").scrollIntoView();
};

while (true) {
  await update();
  await new Promise((wake) => setTimeout(wake, POLL_MILLISECONDS));
}
