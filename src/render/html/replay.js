// Steps through the story that is already on the page. It knows no rule: each `.step` says what the
// table looks like after it, and a step that does not give the hands or the pile leaves them as they were.
"use strict";
(() => {
  const byId = (id) => document.getElementById(id);
  const steps = [...document.querySelectorAll(".step")];
  if (steps.length === 0) return;
  const [stage, log, jump] = ["stage", "log", "jump"].map(byId);
  const words = JSON.parse(stage.dataset.words);
  const roundOf = (step) => step.closest("details");
  let current = 0;
  let seatedRound = null;
  let seats = [];

  function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
  }

  const codes = (text) => (text ? text.split(" ") : []);
  const spoken = (code) => `${code.slice(0, -1)} ${words.suits[code.at(-1)] ?? ""}`.trim();

  function card(code) {
    const sign = byId("sign").content.firstElementChild.cloneNode(true);
    sign.firstElementChild.setAttribute("href", `#${code.at(-1)}`);
    return element("i", `card ${code.at(-1)}`, code.slice(0, -1), sign);
  }

  /** The latest value that the steps of this round give for a field, up to the current one. */
  function latest(field) {
    for (let at = current; at >= 0 && roundOf(steps[at]) === seatedRound; at--) {
      if (field in steps[at].dataset) return steps[at].dataset[field];
    }
    return "";
  }

  function seat(round) {
    seatedRound = round;
    seats = JSON.parse(round.dataset.seats).map(([name, role]) =>
      element("div", "seat", element("b", "", name), element("small", "", role), element("small", ""), element("div", "hand")));
    byId("felt").dataset.game = round.dataset.game;
    const half = Math.ceil(seats.length / 2);
    byId("far").replaceChildren(...seats.slice(0, half));
    byId("near").replaceChildren(...seats.slice(half));
    for (const other of log.querySelectorAll("details")) other.open = other === round;
  }

  function drawSeats(step) {
    const [counts, hands, states] = [latest("counts").split(","), latest("hands").split(","), latest("states")];
    seats.forEach((box, index) => {
      const [known, state, hand] = [codes(hands[index]), states[index], box.lastElementChild];
      const backs = Array.from({ length: Math.max(0, counts[index] - known.length) || 0 }, () => element("i", "card back"));
      box.classList.toggle("turn", state === "t");
      box.classList.toggle("resting", state === "f");
      box.classList.toggle("mover", step.dataset.by === String(index));
      box.children[2].textContent = [words.states[state], state !== "o" && words.counts[counts[index]]].filter(Boolean).join(" · ");
      hand.replaceChildren(...known.map(card), ...backs);
      hand.setAttribute(known.length ? "role" : "aria-hidden", known.length ? "img" : "true");
      hand.removeAttribute(known.length ? "aria-hidden" : "role");
      hand.setAttribute("aria-label", known.map(spoken).join(", "));
      // Hands shrink as the round goes on; the buttons below them must not move.
      hand.style.minHeight = `${hand.offsetHeight}px`;
    });
  }

  function drawPile(step) {
    const [top, under] = latest("pile").split(",");
    const group = (text, className) => (text ? [element("div", className, ...codes(text).map(card))] : []);
    const cards = element("div", "", ...group(under, "under"), ...codes(top).map(card), ...group(step.dataset.refused, "refused"));
    cards.setAttribute("aria-hidden", "true");
    const heading = step.parentElement.previousElementSibling;
    const trick = heading.matches("h3") && heading.textContent;
    byId("pile").replaceChildren(cards, element("small", "", [seatedRound.querySelector("h2").textContent, trick].filter(Boolean).join(" · ")));
  }

  function show(index) {
    steps[current].removeAttribute("aria-current");
    current = Math.max(0, Math.min(steps.length - 1, index));
    const step = steps[current];
    step.setAttribute("aria-current", "step");
    if (roundOf(step) !== seatedRound) seat(roundOf(step));
    drawSeats(step);
    drawPile(step);
    byId("caption").replaceChildren(...[...step.firstElementChild.children].map((line) => line.cloneNode(true)));
    jump.value = step.parentElement.firstElementChild.id;
    for (const button of stage.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", current === (button.dataset.way < 0 ? 0 : steps.length - 1));
    }
    log.scrollTop += step.getBoundingClientRect().top - log.getBoundingClientRect().top - log.clientHeight / 2;
  }

  const starts = {
    move: () => true,
    trick: (step) => !step.previousElementSibling,
    round: (step) => step === roundOf(step).querySelector(".step"),
  };

  function go(stride, way) {
    let at = current + way;
    while (steps[at] && !starts[stride](steps[at])) at += way;
    show(at);
  }

  function visit(id) {
    const index = steps.indexOf(byId(id));
    if (index < 0) return false;
    show(index);
    stage.scrollIntoView({ block: stage.getBoundingClientRect().top < 0 ? "start" : "nearest" });
    return true;
  }

  document.addEventListener("click", (event) => {
    const [button, link, step] = ["#stage button", "a[href^='#']", ".step"].map((kind) => event.target.closest(kind));
    if (button) go(button.dataset.stride, Number(button.dataset.way));
    else if (step) visit(step.id);
    else if (link && visit(link.hash.slice(1))) {
      event.preventDefault();
      byId("forward").focus({ preventScroll: true });
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches?.("select, .wide")) return;
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const roundWay = { p: -1, n: 1 }[event.key];
    if (way) go(event.shiftKey ? "trick" : "move", way);
    else if (roundWay) go("round", roundWay);
    else return;
    event.preventDefault();
  });
  jump.addEventListener("change", () => visit(jump.value));
  window.addEventListener("hashchange", () => visit(location.hash.slice(1)));

  document.body.classList.add("live");
  stage.hidden = false;
  show(0);
  // The browser first scrolls to the step's line in the story; the table is what the link is for.
  window.addEventListener("load", () => setTimeout(() => visit(location.hash.slice(1))));
})();
