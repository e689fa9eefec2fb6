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
  const SEATS_A_SIDE = 4;
  const SMALLEST_CARD = 9;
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
  const parts = (code) => code.match(/^(?<corner>.+)(?<suit>[a-z])(?<master>!)?(?:=(?<wild>.+))?$/).groups;

  function spoken(code) {
    const { corner, suit, master } = parts(code);
    return suit === "j" ? words.joker : [corner, words.suits[suit], master && `(${words.master})`].filter(Boolean).join(" ");
  }

  function card(code) {
    const { corner, suit, master, wild } = parts(code);
    const sign = byId("sign").content.firstElementChild.cloneNode(true);
    sign.firstElementChild.setAttribute("href", `#${suit}`);
    const drawn = element("i", `card ${suit}${master ? " master" : ""}`, corner, sign);
    if (wild) drawn.dataset.as = wild;
    return drawn;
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
    const flanking = Math.max(0, seats.length - 2 * SEATS_A_SIDE);
    const [facing, waiting] = [seats.length - flanking, [...seats]];
    const places = { far: Math.ceil(facing / 2), down: Math.ceil(flanking / 2), near: Math.floor(facing / 2), up: flanking };
    for (const [place, count] of Object.entries(places)) byId(place).replaceChildren(...waiting.splice(0, count));
    byId("felt").className = flanking ? "ring" : seats.length === 2 ? "duel" : "";
    reserveMarks(round);
    for (const other of log.querySelectorAll("details")) other.open = other === round;
  }

  const drawMarks = (step) => byId("marks").replaceChildren(...(step.dataset.marks?.split("\n") ?? []).map((mark) => element("span", "", mark)));

  /** Keeps room for the tallest marks of a round, so that the buttons below them do not move. */
  function reserveMarks(round) {
    const marks = byId("marks");
    const marked = new Map([...round.querySelectorAll("[data-marks]")].map((step) => [step.dataset.marks, step]));
    marks.hidden = marked.size === 0;
    marks.style.minHeight = "";
    for (const step of marked.values()) {
      drawMarks(step);
      marks.style.minHeight = `${marks.offsetHeight}px`;
    }
  }

  function drawSeats(step) {
    const [counts, hands, states] = [latest("counts").split(","), latest("hands").split(","), latest("states")];
    seats.forEach((box, index) => {
      const [known, state, hand] = [codes(hands[index]), states[index], box.lastElementChild];
      const backs = Array.from({ length: Math.max(0, counts[index] - known.length) || 0 }, () => element("i", "card back"));
      box.classList.toggle("turn", state === "t");
      box.classList.toggle("resting", state === "f");
      box.classList.toggle("fallen", state === "d");
      box.classList.toggle("mover", step.dataset.by === String(index));
      box.children[2].textContent = [words.states[state], !["o", "d", "g"].includes(state) && words.counts[counts[index]]].filter(Boolean).join(" · ");
      hand.replaceChildren(...known.map(card), ...(backs.length ? [element("span", "backs", ...backs)] : []));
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
    const cards = element("div", "", ...group(under, "under"), ...group(top, "top"), ...group(step.dataset.refused, "refused"));
    cards.setAttribute("aria-hidden", "true");
    const heading = step.parentElement.previousElementSibling;
    const trick = heading.matches("h3") && heading.textContent;
    const where = element("small", "", [seatedRound.querySelector("h2").textContent, trick].filter(Boolean).join(" · "));
    byId("pile").replaceChildren(cards, where);
    // A long play shrinks until it fits.
    const room = byId("pile").clientHeight - where.offsetHeight - 8;
    for (let size = parseFloat(getComputedStyle(cards).fontSize); cards.offsetHeight > room && size > SMALLEST_CARD; ) {
      cards.style.fontSize = `${--size}px`;
    }
  }

  function show(index) {
    steps[current].removeAttribute("aria-current");
    current = Math.max(0, Math.min(steps.length - 1, index));
    const step = steps[current];
    step.setAttribute("aria-current", "step");
    if (roundOf(step) !== seatedRound) seat(roundOf(step));
    drawSeats(step);
    drawMarks(step);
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
