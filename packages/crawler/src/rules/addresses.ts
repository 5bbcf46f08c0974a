import ipaddr from 'ipaddr.js';

/** `local` is this machine and its private networks. `reserved` is the rest that is not public, link-local above all. */
export type Zone = 'public' | 'local' | 'reserved';

const LOCAL = new Set(['loopback', 'private', 'uniqueLocal', 'carrierGradeNat', 'unspecified']);

export function zoneOfAddress(address: string): Zone {
  const parsed = ipaddr.process(address);
  const range = parsed.range();
  // A NAT64 gateway passes the connection on to the IPv4 address in the last four bytes.
  if (range === 'rfc6052') return zoneOfAddress(parsed.toByteArray().slice(12).join('.'));
  const isIpv4Compatible = parsed.kind() === 'ipv6' && parsed.toByteArray()[0] === 0;
  if (range === 'unicast' && !isIpv4Compatible) return 'public';
  return LOCAL.has(range) ? 'local' : 'reserved';
}

/**
 * The zone of a name that only a proxy can resolve, or none if the proxy is not to be asked. A name under no public
 * suffix is private. Any other that a resolver of public names does not know can only be one of the proxy's own network.
 */
export async function zoneOfUnresolved(
  hostname: string,
  { isSeed, resolvesPublicNames }: { isSeed: boolean; resolvesPublicNames: boolean },
): Promise<Zone | undefined> {
  const { isIcann, domain, publicSuffix } = (await import('tldts')).parse(hostname);
  if (!isIcann || domain === null || /(^|\.)arpa$/.test(publicSuffix!)) return 'reserved';
  return isSeed || !resolvesPublicNames ? 'public' : undefined;
}

/** The address rule: a public page leads only to public addresses, and only a seed's own host may be reserved. */
export function mayConnect(
  zone: Zone,
  { mayBeLocal, isSeedHost }: { mayBeLocal: boolean; isSeedHost: boolean },
): boolean {
  return zone === 'public' || (mayBeLocal && (zone === 'local' || isSeedHost));
}
