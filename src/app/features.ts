import type { FeatureParts, Handlers } from "../discord/routing/feature.ts";
import type { Game } from "../engine/game.ts";
import { required } from "../engine/result.ts";
import * as FEATURES from "../features/index.ts";
import { checkFeaturesAgree, checkGamesAgree } from "./clashes.ts";

export function featuresFor(
  games: readonly Game[],
  privacyUrl?: string,
): Handlers {
  checkGamesAgree(games);
  const parts: FeatureParts = {
    games,
    privacyUrl,
    commands: () => handlers.commands,
  };
  const all = Object.values(FEATURES).flatMap((feature) =>
    typeof feature === "function" ? feature(parts) : feature,
  );
  const handlers: Handlers = {
    commands: all.filter((each) => "path" in each),
    families: all.filter((each) => "family" in each),
    controls: all.filter((each) => "action" in each),
    fallback: required(
      all.find((each) => "onUnknownId" in each),
      "fallback",
    ),
  };
  checkFeaturesAgree(handlers);
  return handlers;
}
