// The choice of addresses, on computers that are made up. Nothing listens here.
import { addressesReaching, privateAddresses } from '../../src/host/addresses';
import { Invitations } from '../../src/host/invitation';
import { openLobby } from '../../src/host/lobby';
import { parseListenAddress } from '../../src/records/listen-address';
import { GLYPHS } from '../../src/text/glyphs';

const computer = (interfaces) =>
  Object.fromEntries(
    Object.entries({ lo: '127.0.0.1 ::1', ...interfaces }).map(([name, addresses]) => [
      name,
      addresses.split(' ').map((address) => ({ address })),
    ]),
  );
const listed = (addresses) => addresses.map(({ address }) => address).join(' ');

test('no public address is chosen', () => {
  const interfaces = computer({ eth0: '203.0.113.9 2001:db8::9 fe80::9 172.32.0.9 100.128.0.9' });
  expect(privateAddresses(interfaces)).toEqual([{ address: '127.0.0.1', name: 'lo' }]);
});

test.each([
  ['VMware Network Adapter VMnet1', '192.168.80.7'],
  ['VirtualBox Host-Only Network', '192.168.56.7'],
  ['vEthernet (WSL)', '172.20.0.7'],
  ['docker0', '172.17.0.7'],
  ['Ethernet 2', '192.168.56.1'],
  ['Ethernet', '169.254.3.7'],
  ['Ethernet', 'fd00::7'],
  ['tailscale0', '100.101.0.7'],
  ['wg0', '10.8.0.7'],
])('%s at %s is offered after Wi-Fi', (name, address) => {
  const interfaces = computer({ [name]: address, 'Wi-Fi': '192.168.1.20' });
  expect(listed(privateAddresses(interfaces))).toBe(`192.168.1.20 ${address} 127.0.0.1`);
});

test.each([
  ['0.0.0.0', '203.0.113.9 127.0.0.1'],
  ['::', '203.0.113.9 2001:db8::9 127.0.0.1'],
  ['2001:db8::9', '2001:db8::9'],
  ['::1', '::1'],
])('a listener on %s is reached at %s', (bound, addresses) => {
  const interfaces = computer({ eth0: '2001:db8::9 203.0.113.9' });
  expect(listed(addressesReaching(bound, interfaces))).toBe(addresses);
});

test("a VPN comes before a carrier's address in the same range", () => {
  const interfaces = computer({ wwan0: '100.70.0.7', tailscale0: '100.101.0.7' });
  expect(listed(privateAddresses(interfaces))).toBe('100.101.0.7 100.70.0.7 127.0.0.1');
});

const context = {
  window: { width: 80, height: 24 },
  glyphs: GLYPHS.unicode,
  capabilities: {},
  table: { seat: 0, players: [{ name: 'Ada' }, { name: null }], line: null, photos: [] },
};

test('with only a public address and Docker, the lobby tells of --listen', () => {
  const invitations = new Invitations(2, Buffer.from('key'));
  const addresses = privateAddresses(computer({ eth0: '203.0.113.9', docker0: '172.17.0.1' }));
  invitations.places.push(...addresses.map((address) => ({ ...address, port: 2222 })));
  const { screen, state } = openLobby(invitations);
  expect(JSON.stringify(screen.view(state, context).labels)).toContain('--listen ADDRESS');
});

test('the lobby offers the next address, and names its interface', () => {
  const invitations = new Invitations(2, Buffer.from('key'));
  const addresses = privateAddresses(computer({ wg0: '10.8.0.7', 'Wi-Fi': '192.168.1.20' }));
  invitations.places.push(...addresses.map((address) => ({ ...address, port: 2222 })));
  const { screen, state } = openLobby(invitations);
  const labels = () => screen.view(state, context).labels;
  const said = () =>
    labels()
      .map(({ text }) => text)
      .join(' ');
  expect(said()).toMatch(/@192\.168\.1\.20 .* on Wi-Fi/);

  const { key } = labels().find(({ text }) => text.includes('next address')).target;
  const { effects } = screen
    .view(state, context)
    .keys.find(({ keys }) => keys.includes(key))
    .run();
  expect(effects).toEqual([{ type: 'ask-table', request: { type: 'next-address' } }]);
  invitations.nextPlace();
  expect(said()).toMatch(/@10\.8\.0\.7 .* on wg0/);
});

test.each([
  ['127.0.0.1', { host: '127.0.0.1', port: null }],
  ['localhost:0', { host: 'localhost', port: 0 }],
  ['[::1]:22', { host: '::1', port: 22 }],
  ['[::1]', { host: '::1', port: null }],
  ['::1', { host: '::1', port: null }],
  ['2222', undefined],
  ['127.0.0.1:', undefined],
  ['127.0.0.1:65536', undefined],
])('--listen %s', (text, address) => {
  expect(parseListenAddress(text).value).toEqual(address);
});
