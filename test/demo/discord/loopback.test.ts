import { expect, test } from "vitest";
import { requireLoopback } from "../../../demo/discord/loopback.ts";

test.each(["http://127.0.0.1:4000/api", "http://[::1]:4000/api"])(
  "%s is loopback",
  (address) => {
    expect(requireLoopback(address)).toBe(address);
  },
);

test.each([
  undefined,
  "",
  "/api",
  "https://example.invalid/api",
  "http://localhost/api",
  "http://127.0.0.1.example.invalid/api",
  "http://127.0.0.1@example.invalid/api",
  "http://192.0.2.1/api",
])("%j is not a loopback address", (address) => {
  expect(() => requireLoopback(address)).toThrow("only to a loopback address");
});
