import { join } from 'node:path';
import type { Answer } from '../records/answer';
import { isDate } from '../records/dates';
import { isString, readFields, writeFields } from './fields';
import { readLog, type LogFormat } from './log';
import type { Problem } from './problems';

const VERSION = 2;

const FORMAT: LogFormat<Answer> = {
  name: 'An answer',
  keyOf: (line) => `answer ${line}`,
  read(text) {
    const fields = readFields(text, VERSION);
    if (typeof fields === 'string') return fields;
    const { date, front, back, right, almost, accepted, list, lesson, undo } = fields;
    const valid = isDate(date) && isString(front) && isString(back) && typeof right === 'boolean';
    return valid
      ? {
          date,
          front,
          back,
          right,
          ...(almost === true && { almost }),
          ...(isString(accepted) && { accepted }),
          ...(isString(list) && { list }),
          ...(isString(lesson) && { lesson }),
          ...(undo === true && { undo }),
        }
      : 'damaged';
  },
};

export const writeAnswer = (answer: Answer): string => writeFields(answer, VERSION);

export const answersPath = (folder: string): string => join(folder, 'answers.jsonl');

export const loadAnswers = (folder: string, problems: Problem[]): Generator<Answer> =>
  readLog(answersPath(folder), FORMAT, problems);
