import type { Form } from "./forms.ts";
import { BRIBE_ORDER, POLICY_ORDER } from "./government.ts";
import {
  EMERGENCY_ORDER,
  PANIC_ORDER,
  PENALTY_ORDER,
  SCAM_ARTIST_ORDER,
  TAX_ORDER,
} from "./losses.ts";
import { CARDS_ORDER, DRAFT_ORDER, KEEP_ROLE_ORDER } from "./roles.ts";

export const ORDER_FORMS: readonly Form[] = [
  BRIBE_ORDER,
  POLICY_ORDER,
  EMERGENCY_ORDER,
  TAX_ORDER,
  SCAM_ARTIST_ORDER,
  KEEP_ROLE_ORDER,
  DRAFT_ORDER,
  CARDS_ORDER,
  PANIC_ORDER,
  PENALTY_ORDER,
];
