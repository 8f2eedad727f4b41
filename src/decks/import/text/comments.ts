const COMMENT = /^\s*(#|\/\/)/;
/** A code fence, an underline, or the rule below the header of a Markdown table. */
const RULE = /^\s*(```|~~~)|^(?=[-=_+|:,;\s]+$).*[-=_]{3}/;

export const isComment = (line: string): boolean => COMMENT.test(line);

export const isRule = (line: string): boolean => line.length < 1000 && RULE.test(line);

export const isCommentOrRule = (line: string): boolean => isComment(line) || isRule(line);
