import { html, nothing, type TemplateResult } from "lit";
import type { ShownField, ShownMenu, ShownModal } from "../protocol.ts";
import { spans } from "./spans.ts";
import { act, type State, state, update } from "./state.ts";

type Fields = Record<string, string[]>;

/** The open menu or form, in a dialog that rises from the bottom of a phone. */
export function dialogView(): unknown {
  const { dialog } = state;
  if (!dialog) return nothing;
  const closeOnBackdrop = (event: Event): void => {
    if (event.target === event.currentTarget) close();
  };
  return html`<dialog @close=${close} @click=${closeOnBackdrop}>
    ${contentsOf(dialog)}
  </dialog>`;
}

function contentsOf(dialog: NonNullable<State["dialog"]>): TemplateResult {
  if ("modal" in dialog) return modalForm(dialog.modal);
  if ("menu" in dialog) return menuForm(dialog.message, dialog.menu);
  const { message, commands } = dialog;
  const options = commands.map(
    (name) =>
      html`<button type="button" class="option" @click=${() => act({ do: "messageCommand", name, message })}>${name}</button>`,
  );
  return form("Apps", options);
}

function close(): void {
  update({ dialog: undefined });
}

function menuForm(message: string, menu: ShownMenu): TemplateResult {
  const { customId, min, max } = menu;
  const title = menu.placeholder || "Make a selection";
  const choose = (values: string[] = []): unknown =>
    act({ do: "use", message, customId, values });
  if (max > 1 || min === 0) {
    return form(title, optionList(menu, true), "Choose", (fields) =>
      choose(fields[customId]),
    );
  }
  const options = menu.options.map(
    (option) =>
      html`<button type="button" class="option" aria-current=${menu.defaults.includes(option.value)}
        @click=${() => choose([option.value])}>${optionText(option)}</button>`,
  );
  return form(title, options);
}

function modalForm({ title, notes, fields }: ShownModal): TemplateResult {
  const body = [
    notes.map((note) => html`<p class="text">${spans(note)}</p>`),
    fields.map(fieldView),
  ];
  return form(title, body, "Submit", (given) =>
    act({ do: "submit", fields: given }),
  );
}

function form(
  title: string,
  body: unknown,
  confirm?: string,
  send?: (fields: Fields) => unknown,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const element = event.target as HTMLFormElement;
    const data = new FormData(element);
    const fields: Fields = {};
    data.forEach((_, name) => {
      fields[name] = data.getAll(name).map(String);
    });
    if (countsAreRight(element)) send?.(fields);
  };
  return html`<form @submit=${submit}>
    <h2>${title}</h2>
    <div class="body">${body}</div>
    <div class="row">
      <button type="button" class="button style-2" @click=${close}>Cancel</button>
      ${confirm && html`<button class="button style-1">${confirm}</button>`}
    </div>
  </form>`;
}

/** Browsers have no rule for how many boxes are ticked. */
function countsAreRight(element: HTMLFormElement): boolean {
  const wrong = [...element.querySelectorAll<HTMLElement>("[data-max]")].filter(
    (list) => {
      const count = list.querySelectorAll(":checked").length;
      const isWrong =
        count < Number(list.dataset.min) || count > Number(list.dataset.max);
      list.classList.toggle("wrong", isWrong);
      return isWrong;
    },
  );
  wrong[0]?.scrollIntoView();
  return wrong.length === 0;
}

function fieldView({
  customId,
  label,
  description,
  required,
  input,
}: ShownField): TemplateResult {
  const note = description && html`<small>${description}</small>`;
  if ("options" in input) {
    return html`<fieldset><legend>${label}</legend>${note}${optionList(input, required)}</fieldset>`;
  }
  const { multiline, placeholder, value, minLength, maxLength } = input;
  const box = multiline
    ? html`<textarea name=${customId} rows="4" placeholder=${placeholder} .value=${value}
        ?required=${required} minlength=${minLength} maxlength=${maxLength}></textarea>`
    : html`<input name=${customId} autocomplete="off" placeholder=${placeholder} .value=${value}
        ?required=${required} minlength=${minLength} maxlength=${maxLength} />`;
  return html`<label class="field"><b>${label}</b>${note}${box}</label>`;
}

function optionList(
  { customId, options, defaults, min, max }: ShownMenu,
  required: boolean,
): TemplateResult {
  const least = required ? min : 0;
  const type = max === 1 && least === 1 ? "radio" : "checkbox";
  return html`<div data-min=${least} data-max=${max}>
    <small class="count">Choose ${least === max ? max : `${least} to ${max}`}.</small>
    ${options.map(
      (option) => html`<label class="option">
        <input type=${type} name=${customId} value=${option.value} ?checked=${defaults.includes(option.value)} />
        ${optionText(option)}
      </label>`,
    )}
  </div>`;
}

function optionText({
  label,
  description,
}: ShownMenu["options"][number]): TemplateResult {
  return html`<span>${label}${description && html`<small>${description}</small>`}</span>`;
}
