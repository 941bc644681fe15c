const LOOPBACK_HOST = /^(127(\.\d{1,3}){3}|\[::1\])$/;

/**
 * Returns the address if it is a loopback one, and throws otherwise. Names are refused, even
 * `localhost`, as is a missing address: discord.js would fall back to the real Discord.
 */
export function requireLoopback(address: string | undefined): string {
  if (address !== undefined && URL.canParse(address)) {
    const { protocol, hostname } = new URL(address);
    if (protocol === "http:" && LOOPBACK_HOST.test(hostname)) return address;
  }
  throw new Error(
    `Tests and the demo talk only to a loopback address, not to ${address ?? "the default one"}`,
  );
}
