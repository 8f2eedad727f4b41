// The thread that in-worker.ts starts. It answers each job with its codes, in order.
import { parentPort } from 'node:worker_threads';
import { encode, type Job } from './encode';

parentPort?.on('message', (job: Job) => parentPort?.postMessage(encode(job)));
