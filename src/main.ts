import { homedir } from 'node:os';
import { version } from '../package.json';
import { helpPage } from './cli/help';
import { parseInvocation } from './cli/invocation';
import { frontEndFor, isPlaying, isSpoken, play } from './cli/play';
import { storeOfPlayer } from './cli/startup';
import { Session, warnOfNotices } from './session/session';
import { REAL_WORLD } from './session/world';
import { capabilitiesOf } from './stdio/capabilities';
import { Output, STATUS } from './stdio/output';
import { stateFolder } from './stdio/folders';
import { Store } from './storage/store';

async function main(args: readonly string[]): Promise<void> {
  const capabilities = capabilitiesOf(process.env, process.platform, args.includes('--ascii'));
  const spoken = isSpoken(args, process.env);
  const output = new Output(capabilities.charset, spoken);
  const parsed = parseInvocation(args);
  if (!parsed.ok) return output.fail(`${parsed.error} See "memory --help".`, STATUS.wrongCall);
  const invocation = parsed.value;
  if (invocation === 'help') return output.print(helpPage());
  if (invocation === 'version') return output.print([version]);

  const mayWrite = !('no-save' in invocation.flags);
  const store = new Store(stateFolder(process.env, homedir), mayWrite, invocation.profile);
  const frontEnd = frontEndFor(invocation, capabilities, spoken);
  const session = new Session(storeOfPlayer(invocation, store), REAL_WORLD, frontEnd);
  if (session.frontEnd.kind !== 'full-screen') session.listen(warnOfNotices(output));
  if (isPlaying(invocation)) return play(invocation, session, capabilities, output);

  const { printReport } = await import('./cli/reports');
  await printReport(invocation, session, output);
}

void main(process.argv.slice(2));
