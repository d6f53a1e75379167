import { followForm } from "../cards/follow-form.js";

const [form, preview, count, problem, download] = ["pack", "preview", "count", "problem", "download"]
  .map((id) => document.getElementById(id));
const games = [...form.querySelectorAll("[name=games]")];

function showHouseRulesOfTickedGames() {
  const ticked = new Set(games.filter((box) => box.checked).map((box) => box.value));
  for (const rules of form.querySelectorAll("[data-game]")) rules.hidden = !ticked.has(rules.dataset.game);
}

const refresh = followForm(form, {
  delay: 450,
  request: (body, signal) => fetch(form.dataset.preview, { method: "POST", body, signal }),
  onChange() {
    showHouseRulesOfTickedGames();
    preview.ariaBusy = "true";
    count.textContent = "Counting pages…";
    problem.textContent = "";
    download.disabled = false;
  },
  onProblem(message) {
    problem.textContent = message;
    count.textContent = "";
    download.disabled = true;
  },
  onAnswer(page) {
    preview.replaceChildren(...page.getElementById("preview").childNodes);
    count.replaceChildren(...page.getElementById("count").childNodes);
    preview.ariaBusy = "false";
    problem.textContent = "";
    download.disabled = false;
  },
});

for (const button of form.querySelectorAll("[data-tick]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    for (const box of games) box.checked = button.dataset.tick === "all";
    refresh();
  });
}

// Not at once: after Back, the browser restores the fields just before this event.
addEventListener("pageshow", refresh);
