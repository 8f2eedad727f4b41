// The thread that encodes pictures.
import { answerJobs } from '../../stdio/thread';
import { encode } from './encode';

answerJobs(encode);
