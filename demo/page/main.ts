import { render } from "lit";
import { pageView } from "./frame.ts";
import { changes, state, watch } from "./state.ts";

const TIMESTAMP_REFRESH_MS = 5000;

let newest: string | undefined;
let answer: string | undefined;

function draw(): void {
  const { screen } = state;
  if (!screen) return;
  render(pageView(screen), document.body);
  document.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();

  const latest = `${screen.player} ${screen.messages.at(-1)?.id}`;
  // The scroller is reversed, so that loading pictures keep it at the bottom, which is zero.
  if (latest !== newest) document.querySelector(".scroller")?.scrollTo(0, 0);
  else if (state.answer !== answer) {
    document
      .querySelector(`#message-${state.answer} footer`)
      ?.scrollIntoView({ block: "nearest" });
  }
  newest = latest;
  answer = state.answer;
}

changes.addEventListener("change", draw);
setInterval(draw, TIMESTAMP_REFRESH_MS);
watch();
