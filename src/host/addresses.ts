// Which of this computer's addresses a table listens on, and which it offers first.
import { BlockList, isIPv6 } from 'node:net';

/** What `os.networkInterfaces` gives. */
export type Interfaces = Readonly<Record<string, readonly { address: string }[] | undefined>>;

export interface Address {
  readonly address: string;
  /** Of its interface. */
  readonly name: string;
}

const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');

function within(...subnets: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const [start = '', bits] of subnets.map((subnet) => subnet.split('/')))
    list.addSubnet(start, Number(bits), familyOf(start));
  return (address) => list.check(address, familyOf(address));
}

const isLoopback = within('127.0.0.0/8', '::1/128');
const isLan = within('10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7');
/** Tailscale and its like use this range. */
const isOverlay = within('100.64.0.0/10');
/** An interface takes such an address when no router gives it one. */
const isSelfAssigned = within('169.254.0.0/16');
/** Such an address needs the name of an interface on the guest's computer, so no line can hold it. */
const needsZone = within('fe80::/10');
const isEveryAddress = within('0.0.0.0/32', '::/128');

const VIRTUAL = /^(docker|podman|br-|bridge|cni|lx[cd]|veth|virbr|vbox)|vmnet|vmware|virtualbox/i;
const VPN = /^(u?tun|tap|wg|zt|ppp)|tailscale|wireguard|zerotier|vpn/i;

/** Signs that a friend will not reach an address, the surest first. */
const DOUBTS: readonly ((one: Address) => boolean)[] = [
  ({ address }) => isLoopback(address),
  ({ address }) => isSelfAssigned(address),
  ({ name }) => VIRTUAL.test(name),
  ({ address }) => isIPv6(address),
  // This computer is the router there, most likely for its virtual machines.
  ({ address }) => address.endsWith('.1'),
  // A mobile carrier uses that range too, and lets nobody in.
  ({ address, name }) => isOverlay(address) && !VPN.test(name),
  ({ name }) => VPN.test(name),
];

/** No other computer is on such a network. */
export const isLocalOnly = ({ address, name }: Address): boolean =>
  isLoopback(address) || VIRTUAL.test(name);

const byLikelihood = (a: Address, b: Address): number =>
  DOUBTS.map((doubt) => Number(doubt(a)) - Number(doubt(b))).find(Boolean) ?? 0;

const addressesOf = (interfaces: Interfaces): Address[] =>
  Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map(({ address }) => ({ address, name })))
    .filter(({ address }) => !needsZone(address) && address !== '::1')
    .sort(byLikelihood);

/** Where a table listens without `--listen`: nowhere public. The likeliest comes first. */
export const privateAddresses = (interfaces: Interfaces): Address[] =>
  addressesOf(interfaces).filter(({ address }) =>
    [isLoopback, isLan, isOverlay, isSelfAssigned].some((isIn) => isIn(address)),
  );

/** The addresses at which a listener that is bound to `bound` is reached. */
export function addressesReaching(bound: string, interfaces: Interfaces): Address[] {
  const all = addressesOf(interfaces);
  if (isEveryAddress(bound)) return all.filter(({ address }) => isIPv6(bound) || !isIPv6(address));
  return [all.find(({ address }) => address === bound) ?? { address: bound, name: '' }];
}
