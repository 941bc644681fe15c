import {
  button,
  menu,
  type Reply,
  type Screen,
} from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { StepArgs } from "../../discord/routing/custom-id.ts";
import {
  command,
  control,
  controlWithModal,
  type Feature,
} from "../../discord/routing/feature.ts";
import { done, ok, type Result } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import {
  cancelOrder,
  giveOrder,
  giveRoutineOrders,
  orderForm,
  orderFormsAt,
  orderGiven,
  unsetRoutineForms,
} from "../../tables/actions/orders.ts";
import { sentence } from "../../tables/model/deal-words.ts";
import { promisesOf, typeOfPromise } from "../../tables/model/promises.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { playButton } from "../screens/buttons.ts";
import {
  AMOUNT_MODAL,
  cursorAfter,
  isConfirmed,
} from "../screens/panel/cursor.ts";
import { openPanel } from "../screens/panel/open-panel.ts";
import { routineButton } from "../screens/panel/routine-offer.ts";
import { type ScreenMaker, seatScreen } from "../screens/panel/seat-screen.ts";
import { stepControls } from "../screens/panel/step-controls.ts";
import { orderIds } from "./ids.ts";

function ordersScreen(loaded: LoadedTable, seat: Seat, notice?: Text): Screen {
  const { table, game } = loaded;
  const forms = orderFormsAt(loaded);
  if (forms.length === 0)
    return {
      text: "This table asks nothing that a standing order could answer.",
    };
  const embed = {
    title: "Your standing orders",
    lines: [
      "An order answers for you at once, so that nobody waits. Only you know of it.",
      ...promisesOf(table, seat).map(
        (promised) =>
          `⚠️ An order counts as your own move, and you have promised: ${sentence(typeOfPromise(game, promised).mine)}`,
      ),
    ],
    sections: forms.map((form) => ({
      title: form.title,
      lines: [orderGiven(loaded, seat, form)?.label ?? "Ask me each time."],
    })),
  };
  const options = forms.map(({ id, title }) => ({
    value: id,
    label: title,
  }));
  return {
    // What was just done goes directly above the controls, which is where a phone rests.
    embeds: [embed, { lines: notice ? [notice] : [] }],
    rows: [
      menu("Change an order", orderIds.orders(table.id), options),
      [
        playButton(table.id),
        ...(unsetRoutineForms(loaded, seat).length > 0
          ? [routineButton(table.id)]
          : []),
      ],
    ],
  };
}

async function orderStep(
  context: Context,
  args: StepArgs,
  values: readonly string[],
): Promise<Reply> {
  const [tableId, formId, , , packed] = args;
  const picks = await context.reply.picks.unpack(packed);
  if (!picks.ok) return picks;
  return seatScreen(context, tableId, (change, seat): Result<ScreenMaker> => {
    const form = orderForm(change, formId);
    if (!form.ok) return form;
    const cursor = cursorAfter(form.value.steps(), args, picks.value, values);
    if (!cursor.ok) return cursor;
    if (isConfirmed(cursor.value)) {
      const given = giveOrder(change, seat, form.value, cursor.value.picks);
      return given.ok
        ? ok(() =>
            ordersScreen(change, seat, `📌 From now on: ${given.value.label}`),
          )
        : given;
    }
    const { lines, rows, navigation } = stepControls(context, cursor.value, [
      orderIds.order,
      tableId,
      formId,
    ]);
    const waysOut = [
      button("Ask me each time", orderIds.unorder(tableId, formId)),
      button("All orders", orderIds.orders(tableId)),
    ];
    return ok(() => ({
      embeds: [{ title: form.value.title, lines }],
      rows: [...rows, [...navigation, ...waysOut]],
    }));
  });
}

function listOrders(
  context: Context,
  tableId: string,
  cancelledId?: string,
): Promise<Reply> {
  return seatScreen(context, tableId, (change, seat) => {
    const form =
      cancelledId === undefined ? done : orderForm(change, cancelledId);
    if (!form.ok) return form;
    if (form.value) cancelOrder(change, seat, form.value);
    return ok(() => ordersScreen(change, seat));
  });
}

export const orders: Feature = [
  command({
    path: "orders",
    description:
      "Private standing orders, so that the table need not wait for you",
    heading: "Take your time",
    async run(context) {
      const here = await context.tables.here();
      return here.ok ? listOrders(context, here.value.table.id) : here;
    },
  }),
  control(orderIds.orders, (context, [tableId], [formId]) =>
    formId === undefined
      ? listOrders(context, tableId)
      : orderStep(context, [tableId, formId, "see", 0, ""], []),
  ),
  controlWithModal(orderIds.order, orderStep, AMOUNT_MODAL),
  control(orderIds.routine, (context, [tableId]) =>
    openPanel(context, tableId, (change, seat) => {
      const titles = giveRoutineOrders(change, seat).map(({ title }) => title);
      return ok({
        notice: `📌 Answered for you from now on: ${titles.join("; ") || "all that is routine"}. /orders says how.`,
      });
    }),
  ),
  control(orderIds.unorder, (context, [tableId, formId]) =>
    listOrders(context, tableId, formId),
  ),
];
