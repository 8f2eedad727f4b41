import { parseInvocation } from './cli/invocation';
import { runInvocation } from './cli/commands';
import { fail, STATUS } from './stdio/output';
import { capabilitiesOf } from './stdio/capabilities';

const args = process.argv.slice(2);
const capabilities = capabilitiesOf(process.env, args.includes('--ascii'));
const invocation = parseInvocation(args);

if (invocation.ok) void runInvocation(invocation.value, capabilities);
else fail(`${invocation.error} See "memory --help".`, STATUS.wrongCall, capabilities.charset);
