// Steps through the story that is already on the page. It knows no rule: each `.step` carries a scene, which says
// what the table looks like then. Every size is left to the style sheet.
"use strict";
(() => {
  const byId = (id) => document.getElementById(id);
  const steps = [...document.querySelectorAll(".step")];
  if (steps.length === 0) return;
  const [stage, felt, pile, log, jump] = ["stage", "felt", "pile", "log", "jump"].map(byId);
  const words = JSON.parse(stage.dataset.words);
  const scenes = steps.map((step) => JSON.parse(step.dataset.scene));
  const roundOf = (step) => step.closest(".round");
  const SEATS_A_SIDE = 4;
  // The room that the face-down cards of a hand take, in cards.
  const BACKS_WIDTH = 3;
  let current = 0;
  let seatedRound = null;
  let seats = [];
  let tables = [];

  // Drawing

  function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
  }

  function picture(symbol) {
    const drawn = byId("card").content.firstElementChild.cloneNode(true);
    drawn.firstElementChild.setAttribute("href", `#${symbol}`);
    return drawn;
  }

  const card = (id) => picture(`card-${id}`);
  const backs = (count) => Array.from({ length: Math.max(0, count) }, () => picture("card-back"));

  /** Cards in a row, which overlap if they must. No cards make no fan. */
  function fan(className, cards) {
    const made = element("span", `fan ${className}`, ...cards.map((one) => element("span", "", one)));
    made.style.setProperty("--count", cards.length);
    return cards.length ? [made] : [];
  }

  /** The scene of each step of a round, with what holds from the steps before it. */
  function tablesOf(round) {
    let table = { roles: [], counts: [], states: [], hands: [], pile: [[], []] };
    const own = scenes.filter((_, index) => roundOf(steps[index]) === round);
    return own.map((scene) => (table = { ...table, action: null, scores: [], marks: [], ...scene }));
  }

  function seat(round) {
    seatedRound?.classList.remove("current");
    (seatedRound = round).classList.add("current");
    tables = tablesOf(round);
    seats = JSON.parse(round.dataset.names).map((name, index) => {
      const about = element("div", "about", element("b", "", name), element("small", "role"), element("small", "state"));
      const box = element("div", "seat", about, element("div", "room", element("div", "hand")));
      // Sized for its largest hand, so that the cards do not grow as they are played.
      const width = ({ hands, counts }, known = hands[index]?.length ?? 0) => known + (counts[index] > known ? BACKS_WIDTH : 0);
      box.style.setProperty("--count", Math.max(1, ...tables.map((table) => width(table))));
      box.style.setProperty("--letters", Math.max(...name.split(/(?<=[ -])/).map((word) => word.length)));
      return box;
    });
    const flanking = Math.max(0, seats.length - 2 * SEATS_A_SIDE);
    const [facing, waiting] = [seats.length - flanking, [...seats]];
    const places = { far: Math.ceil(facing / 2), down: Math.ceil(flanking / 2), near: Math.floor(facing / 2), up: flanking };
    for (const [place, count] of Object.entries(places)) byId(place).replaceChildren(...waiting.splice(0, count));
    felt.dataset.game = round.dataset.game;
    felt.className = flanking ? "ring" : seats.length === 2 ? "duel" : "";
    // Hands that nobody saw need little room. The last cards are often known, by elimination.
    felt.classList.toggle("closed", !flanking && tables.every(({ hands }) => hands.flat().length <= 2 * seats.length));
  }

  function drawSeat(box, index, { roles, counts, states, hands, scores, action }) {
    const [title, count, state, known] = [roles[index], counts[index], states[index], hands[index] ?? []];
    box.className = ["seat", state, title?.role, action?.by === index && "mover", action?.to === index && "receiver"].filter(Boolean).join(" ");
    box.querySelector(".role").replaceChildren(...(title ? [element("i", "badge", title.sign), element("span", "", title.name)] : []));
    const isPlaying = !["out", "fallen", "gone"].includes(state);
    const facts = Object.entries({ status: words.states[state], count: isPlaying && (count === null ? words.uncounted : words.counts[count]), score: scores[index] });
    box.querySelector(".state").replaceChildren(...facts.flatMap(([kind, fact]) => (fact ? [element("span", kind, fact)] : [])));
    const [hand, cards] = [box.querySelector(".hand"), known.map(card)];
    const unmarked = [...known];
    for (const id of action?.to === index && !action.refused ? action.cards : []) {
      cards[unmarked.indexOf(id)]?.classList.add("received");
      unmarked[unmarked.indexOf(id)] = null;
    }
    hand.replaceChildren(...cards, ...fan("backs", backs(count - known.length)));
    hand.style.setProperty("--count", known.length ? "" : BACKS_WIDTH);
    hand.role = "img";
    hand.ariaHidden = known.length === 0;
    hand.ariaLabel = known.map((id) => byId(`card-${id}`).dataset.name).join(", ");
  }

  function drawCentre({ pile: [under, top], action, scores, marks }) {
    const moved = action ? [...action.cards.map(card), ...backs(action.unseen)] : [];
    const apart = action?.refused ? fan("refused", moved) : action?.to >= 0 ? fan("gift", moved) : [];
    const fans = [...fan("under", under.map(card)), ...fan("top", top.map(card)), ...apart];
    const crown = scores.length ? fan("winner", [picture("crown")]) : [];
    pile.replaceChildren(element("div", "", ...fans, ...crown));
    pile.style.setProperty("--count", pile.querySelectorAll(".card").length);
    pile.style.setProperty("--fans", pile.querySelectorAll(".fan").length);
    const nameOf = (index) => seats[index].querySelector("b").textContent;
    const route = action?.to >= 0 ? [`${nameOf(action.by)} → ${nameOf(action.to)}`] : [];
    byId("marks").replaceChildren(...[...route, ...marks].map((mark) => element("span", "", mark)));
    if (moved.length) slide(fans.at(-1), seats[action.by]);
  }

  /** Brings cards to the middle from the seat that they left. */
  function slide(cards, from) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [start, end] = [from, cards].map((box) => box.getBoundingClientRect());
    const [x, y] = [["left", "right"], ["top", "bottom"]].map(([a, b]) => (start[a] + start[b] - end[a] - end[b]) / 2);
    cards.animate([{ translate: `${x}px ${y}px`, scale: 0.3, offset: 0 }], { duration: 260, easing: "ease-out" });
  }

  function show(index) {
    steps[current].removeAttribute("aria-current");
    current = Math.max(0, Math.min(steps.length - 1, index));
    const [step, round] = [steps[current], roundOf(steps[current])];
    step.setAttribute("aria-current", "step");
    if (round !== seatedRound) seat(round);
    const table = tables[current - steps.indexOf(round.querySelector(".step"))];
    byId("caption").replaceChildren(step.firstElementChild.cloneNode(true));
    byId("caption").scrollTop = 0;
    byId("shared").textContent = "";
    seats.forEach((box, index) => drawSeat(box, index, table));
    drawCentre(table);
    jump.value = step.parentElement.firstElementChild.id;
    for (const button of byId("controls").children) {
      button.ariaDisabled = current === (button.dataset.way < 0 ? 0 : steps.length - 1);
    }
    log.scrollTop += step.getBoundingClientRect().top - log.getBoundingClientRect().top - log.clientHeight / 2;
  }

  // Moving about. The address follows, so that reload, Back and a copied link all lead to the same step.

  function stepAt(id) {
    const target = byId(id);
    return steps.indexOf(target?.matches(".round") ? target.querySelector(".step") : target);
  }

  function visit(index, keepsHistory = true) {
    show(index);
    const address = `#${steps[current].id}`;
    try {
      if (location.hash !== address) history[keepsHistory ? "pushState" : "replaceState"](null, "", address);
    } catch {
      // Some previews of attachments have no address, and Safari limits how fast it may change.
    }
    // After the new entry, so that Back returns to where the reader was.
    stage.scrollIntoView({ block: "nearest" });
  }

  function followAddress() {
    const index = stepAt(location.hash.slice(1));
    if (index < 0) show(0);
    else visit(index, false);
  }

  const starts = {
    move: () => true,
    trick: (step) => !step.previousElementSibling,
    round: (step) => step === roundOf(step).querySelector(".step"),
  };

  function go(stride, way, keepsHistory) {
    let at = current + way;
    while (steps[at] && !starts[stride](steps[at])) at += way;
    visit(at, keepsHistory);
  }

  /** The move in words goes with its link, since a link to a file means nothing on another phone. */
  async function share() {
    const url = new URL(`#${steps[current].id}`, location.href).href;
    const text = `${jump.selectedOptions[0].text} · ${byId("caption").innerText.replace(/\s*\n\s*/g, " ")}`;
    try {
      if (navigator.share) return await navigator.share({ title: document.title, text, ...(url.startsWith("http") && { url }) });
      await navigator.clipboard.writeText(`${text}\n${url}`);
      byId("shared").textContent = words.copied;
    } catch (error) {
      // Where copying is not allowed, the link is shown to be copied by hand.
      if (error.name !== "AbortError") byId("shared").textContent = url;
    }
  }

  document.addEventListener("click", (event) => {
    const [button, link, step] = ["#controls button", "a[href^='#']", ".step"].map((kind) => event.target.closest(kind));
    if (button) go(button.dataset.stride, Number(button.dataset.way));
    else if (step) visit(steps.indexOf(step));
    else if (link && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      visit(stepAt(link.hash.slice(1)));
      byId("forward").focus({ preventScroll: true });
    }
  });
  document.addEventListener("keydown", (event) => {
    const move = event.shiftKey ? "trick" : "move";
    const keys = { arrowleft: [move, -1], arrowright: [move, 1], p: ["round", -1], n: ["round", 1] };
    const wanted = keys[event.key.toLowerCase()];
    if (!wanted || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A key that is held down leaves one entry for Back, and not hundreds.
    go(...wanted, !event.repeat);
  });
  jump.addEventListener("change", () => visit(stepAt(jump.value)));
  byId("share").addEventListener("click", share);
  window.addEventListener("hashchange", followAddress);
  // The browser first scrolls to the step's line in the story; the table is what the link is for.
  window.addEventListener("load", () => setTimeout(followAddress));

  document.body.classList.add("live");
  stage.hidden = false;
  show(stepAt(location.hash.slice(1)));
})();
