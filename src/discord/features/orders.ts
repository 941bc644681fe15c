import { done, ok, type Result } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, plainText, type Text } from "../../engine/text.ts";
import { promisesOf, termOf } from "../../tables/deals/parties.ts";
import {
  cancelOrder,
  giveOrder,
  orderForm,
  orderFormsAt,
  orderGiven,
} from "../../tables/play/orders.ts";
import { type Hosted, namesAt } from "../../tables/seating.ts";
import { playButton } from "../buttons.ts";
import type { Call } from "../call.ts";
import { type Args, customId } from "../custom-id.ts";
import { control, type Feature, type Reply, type Screen } from "../feature.ts";
import { amountModal, isSettled, placeAfter } from "../panel/gestures.ts";
import { type Drawer, seatScreen } from "../panel/seat-screen.ts";
import { stepControls } from "../panel/step-controls.ts";
import { button, buttonRows, menu } from "../render/components.ts";
import { embedOf } from "../render/embeds.ts";

function ordersScreen(hosted: Hosted, seat: Seat, text: Text = ""): Screen {
  const { table, game } = hosted;
  const names = namesAt(table);
  const forms = orderFormsAt(hosted);
  if (forms.length === 0)
    return {
      text: "This table asks nothing that a standing order could answer.",
    };
  const sheet = {
    title: "Your standing orders",
    lines: [
      "An order answers for you at once, so that nobody waits. Only you know of it.",
      ...promisesOf(table, seat).map(
        (promised) =>
          `⚠️ An order counts as your own move, and ${nameOf(seat)} promised to ${termOf(game, promised).words}.`,
      ),
    ],
    sections: forms.map((form) => ({
      title: form.title,
      lines: [orderGiven(hosted, seat, form)?.label ?? "Ask me each time."],
    })),
  };
  const options = forms.map(({ id, title }) => ({
    value: id,
    label: plainText(title, names),
  }));
  return {
    text,
    embeds: [embedOf(sheet, names, game.colour)],
    components: [
      menu("Change an order", customId("orders", table.id), options),
      ...buttonRows([playButton(table.id)]),
    ],
  };
}

async function orderStep(
  call: Call,
  args: Args<"order">,
  values: readonly string[],
): Promise<Reply> {
  const [tableId, formId, gesture, page, packed] = args;
  const picks = await call.drafts.unpack(packed);
  if (!picks.ok) return picks;
  return seatScreen(call, tableId, (change, seat): Result<Drawer> => {
    const form = orderForm(change, formId);
    if (!form.ok) return form;
    const place = placeAfter(form.value.steps(), {
      gesture,
      page,
      picks: picks.value,
      values,
    });
    if (!place.ok) return place;
    if (isSettled(place.value)) {
      const given = giveOrder(change, seat, form.value, place.value.picks);
      return given.ok
        ? ok(() =>
            ordersScreen(change, seat, `📌 From now on: ${given.value.label}`),
          )
        : given;
    }
    const names = namesAt(change.table);
    const { lines, rows, navigation } = stepControls(place.value, {
      names,
      link: (next, number, to) =>
        customId("order", tableId, formId, next, number, call.drafts.pack(to)),
    });
    const waysOut = [
      button("Ask me each time", customId("unorder", tableId, formId)),
      button("All orders", customId("orders", tableId)),
    ];
    return ok(() => ({
      embeds: [
        embedOf(
          { title: form.value.title, lines, sections: [] },
          names,
          change.game.colour,
        ),
      ],
      components: [...rows, ...buttonRows([...navigation, ...waysOut])],
    }));
  });
}

function listOrders(
  call: Call,
  tableId: string,
  cancelledId?: string,
): Promise<Reply> {
  return seatScreen(call, tableId, (change, seat) => {
    const form =
      cancelledId === undefined ? done : orderForm(change, cancelledId);
    if (!form.ok) return form;
    if (form.value) cancelOrder(change, seat, form.value);
    return ok(() => ordersScreen(change, seat));
  });
}

export const orders: Feature = {
  commands: [
    {
      path: "orders",
      description:
        "Private standing orders, so that the table need not wait for you",
      async run(call) {
        const here = await call.tableHere();
        return here.ok ? listOrders(call, here.value.table.id) : here;
      },
    },
  ],
  controls: [
    control("orders", (call, [tableId], [formId]) =>
      formId === undefined
        ? listOrders(call, tableId)
        : orderStep(call, [tableId, formId, "see", 0, ""], []),
    ),
    control("order", orderStep, (args) =>
      amountModal(args, (...next) => customId("order", ...next)),
    ),
    control("unorder", (call, [tableId, formId]) =>
      listOrders(call, tableId, formId),
    ),
  ],
};
