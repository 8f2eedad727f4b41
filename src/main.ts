import { parseCall } from './cli/call';
import { runCall } from './cli/commands';
import { fail, STATUS } from './cli/output';
import { lookOf } from './ui/look';

const args = process.argv.slice(2);
const look = lookOf(process.env, args.includes('--ascii'));
const call = parseCall(args);

if (call.ok) void runCall(call.value, look);
else fail(`${call.error} See "memory --help".`, STATUS.wrongCall, look.charset);
