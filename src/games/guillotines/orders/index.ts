import type { Box } from "../content/box.ts";
import type { Form } from "./forms.ts";
import { bribeOrder, POLICY_ORDER } from "./government.ts";
import {
  EMERGENCY_ORDER,
  PANIC_ORDER,
  PENALTY_ORDER,
  SCAM_ARTIST_ORDER,
  TAX_ORDER,
} from "./losses.ts";
import { CARDS_ORDER, draftOrder, keepRoleOrder } from "./roles.ts";

export function orderFormsFor(box: Box): Form[] {
  const roles = [...new Set(box.roles)];
  return [
    bribeOrder(roles),
    POLICY_ORDER,
    EMERGENCY_ORDER,
    TAX_ORDER,
    SCAM_ARTIST_ORDER,
    keepRoleOrder(roles),
    draftOrder(roles),
    CARDS_ORDER,
    PANIC_ORDER,
    PENALTY_ORDER,
  ];
}
