// What a visitor can do and see on the page under test, which is in a frame.
const frame = document.querySelector("iframe");
const view = frame.contentWindow;
const one = (selector) => view.document.querySelector(selector);
const all = (selector) => [...view.document.querySelectorAll(selector)];
const box = (element) => element.getBoundingClientRect();
const shown = (selector) => all(selector).filter((element) => box(element).width > 0);
const here = () => one(".step[aria-current]").id;
const symbolOf = (card) => one(card.firstElementChild.getAttribute("href"));
const press = (key, shiftKey) => view.document.activeElement.dispatchEvent(new view.KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true }));

/** Does something, and waits until the page has had an event and has dealt with it. */
async function after(target, event, act) {
  await new Promise((done) => { target.addEventListener(event, done, { once: true }); act(); });
  await new Promise((done) => setTimeout(done, 50));
}
const reload = () => after(frame, "load", () => view.location.reload());
const back = () => after(view, "hashchange", () => view.history.back());
const open = (id) => after(view, "hashchange", () => (view.location.hash = id));

function resize(width, height) {
  Object.assign(frame, { width, height });
  box(frame);
}

function* everyStep() {
  for (const _ of all(".step")) press("ArrowLeft");
  for (const _ of all(".step")) {
    yield here();
    press("ArrowRight");
  }
}

const holds = (outer, inner) => ["left", "top"].every((side) => inner[side] >= outer[side] - 1)
  && ["right", "bottom"].every((side) => inner[side] <= outer[side] + 1);

/** What sticks out of the page sideways, and what is too small for a finger. */
function pageFaults() {
  const outside = shown("header *, main *:not(#log *, svg *, option, optgroup)").filter((it) => box(it).left < 0 || box(it).right > view.innerWidth);
  const small = shown("a, button, select, summary").filter((it) => Math.min(box(it).width, box(it).height) < 43.5);
  const scrolls = view.document.documentElement.scrollWidth > view.innerWidth;
  return [...outside.map((it) => `outside: ${it.outerHTML.slice(0, 80)}`), ...small.map((it) => `small: ${it.outerHTML.slice(0, 80)}`), ...(scrolls ? ["scrolls sideways"] : [])];
}

/** What is off the screen or out of its place on the table. */
function stageFaults() {
  const screen = new DOMRect(0, 0, view.innerWidth, view.innerHeight);
  const places = all(".seat, #centre");
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return [
    ...all("#felt, #caption, #controls, #bar").filter((it) => !holds(screen, box(it))).map((it) => `off the screen: ${it.id}`),
    ...places.filter((it) => !holds(box(one("#felt")), box(it)) || places.some((other) => other !== it && meet(box(it), box(other)))).map((it) => `misplaced: ${it.textContent}`),
    ...places.filter((it) => [...it.querySelectorAll(".card, b, .state, #marks span")].some((part) => box(part).width > 0 && !holds(box(it), box(part)))).map((it) => `spills: ${it.textContent}`),
  ];
}

/** Leaves what `check` finds in the title, as JSON that the title will not escape. */
function report(check) {
  window.addEventListener("load", async () => {
    await new Promise((done) => setTimeout(done, 50));
    const found = JSON.stringify((await check().catch((error) => error.stack)) ?? null);
    document.title = found.replace(/[^!-~]|[<>&]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  });
}
