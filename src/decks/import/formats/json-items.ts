// Finds the items of a word list, which JSON often wraps in an object or groups into lessons.
import { guessHeading, headingOf } from '../columns/headings';
import { most } from '../fractions';
import type { JsonNode } from './json-tree';

const MAX_DEPTH = 8;

const isText = ({ kind }: JsonNode) => kind === 'text';
const isObject = ({ kind }: JsonNode) => kind === 'object';
const isListOfItems = (node: JsonNode) =>
  node.kind === 'array' && most(node.children, (child) => !isText(child));

/** The values that become rows. Each keeps its key, which in `{"dog": "Hund"}` is a face. */
export function itemsOf(node: JsonNode, depth = 0): readonly JsonNode[] {
  if (areColumns(node)) return rowsOfColumns(node.children);
  if (areEntries(node)) return node.children.flatMap(({ children }) => children);
  const groups = depth < MAX_DEPTH ? groupsIn(node) : [];
  return groups.length > 0 ? groups.flatMap((group) => itemsOf(group, depth + 1)) : node.children;
}

/** In `[{"dog": "Hund"}, {"cat": "Katze"}]` the keys are words, and name no column. */
const areEntries = ({ kind, children }: JsonNode) =>
  kind === 'array' &&
  children.length > 1 &&
  children.every((child) => isObject(child) && child.children.length === 1) &&
  most(
    children,
    ({ children: [value] }) =>
      !!value && value.children.length <= 1 && value.children.every(isText),
  ) &&
  !areRecords(children);

/** Lists of one length under headings, as in `{"english": [...], "german": [...]}`. */
function areColumns({ children }: JsonNode): boolean {
  const length = children[0]?.children.length;
  const isColumn = (node: JsonNode) =>
    node.children.length === length &&
    node.children.every(isText) &&
    node.kind === 'array' &&
    headingOf(node.key);
  return children.length > 1 && children.every(isColumn);
}

const rowsOfColumns = (columns: readonly JsonNode[]): JsonNode[] =>
  (columns[0]?.children ?? []).map((first, at) => ({
    ...first,
    kind: 'object',
    children: columns.map(({ key, children }) => ({ ...(children[at] ?? first), key })),
  }));

/** The children that hold items. None if the children are the items themselves. */
function groupsIn(node: JsonNode): readonly JsonNode[] {
  const { children } = node;
  if (node.kind === 'array') return most(children, isGroup) ? children : [];
  if (areRecords(children) && !most(children, isGroup)) return [];

  const lists = children.filter(isListOfItems);
  if (lists.length > 0) return lists;
  const objects = children.filter(isObject);
  const inside = objects.reduce((sum, object) => sum + object.children.length, 0);
  if (inside > children.length - objects.length) return objects;
  // Words without meanings, as in `{"title": "Colours", "words": ["red", "blue"]}`.
  const [list, another] = children.filter(({ kind }) => kind === 'array');
  return list && !another && (children.length === 1 || headingOf(list.key)?.role === 'front')
    ? [list]
    : [];
}

/** A group holds a list of items. A word may hold one too, but it also has a face of its own. */
function isGroup(node: JsonNode): boolean {
  if (!isObject(node)) return isListOfItems(node);
  return node.children.some(isListOfItems) && !node.children.some(isFace);
}

function isFace(node: JsonNode): boolean {
  const role = isText(node) && node.key !== 'name' ? guessHeading(node.key)?.role : undefined;
  return role !== undefined && role !== 'extra';
}

/** Objects that have fields in common, as in `{"dog": {"de": ...}, "cat": {"de": ...}}`. */
function areRecords(nodes: readonly JsonNode[]): boolean {
  const [first, second] = nodes.filter(isObject);
  const keys = new Set(first?.children.map(({ key }) => key));
  return most(nodes, isObject) && !!second?.children.some(({ key }) => keys.has(key));
}
