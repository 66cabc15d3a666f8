// The interface of a subcommand, and the parsing of its arguments.
import { LIMIT_IMAGE_SIZE } from '../engine/limits.ts';

export interface Option {
  /** The placeholder for its value in the help text. A flag has none. */
  value?: string;
  short?: string;
  help: string;
}

export type Options = Record<string, Option>;

/** For each option that was given, its values in order. */
export type Values = Partial<Record<string, string[]>>;

export interface Command {
  /** This and the example follow the command's name. */
  usage: string;
  example: string;
  options: Options;
  /** False, or a DiagnosticError, if the input or a test failed. */
  run(positionals: string[], values: Values): Promise<boolean>;
}

export class UsageError extends Error {}

export function getOnlyPositional(positionals: string[], name: string): string {
  if (positionals.length === 1) return positionals[0];
  if (positionals.length === 0) throw new UsageError(`${name} is missing`);
  throw new UsageError(`expected one ${name}, not ${positionals.length}: ${positionals.join(' ')}`);
}

/** The last one given wins. */
export function getTextOption(values: Values, name: string): string | undefined {
  return values[name]?.at(-1);
}

export function getEnumOption<const T extends string>(
  values: Values,
  name: string,
  allowed: T[],
): T | undefined {
  const text = getTextOption(values, name);
  const value = allowed.find((each) => each === text);
  if (text === undefined || value) return value;
  const list = `${allowed.slice(0, -1).join(', ')} or ${allowed.at(-1)}`;
  throw new UsageError(`--${name} must be ${list}, not "${text}"`);
}

export interface NumberRule {
  /** Completes "must be". */
  description: string;
  isValid(value: number): boolean;
}

export const ANY_NUMBER: NumberRule = { description: 'a number', isValid: () => true };
export const POSITIVE: NumberRule = { description: 'a number above 0', isValid: (n) => n > 0 };

export function createIntegerRule(min: number, max: number): NumberRule {
  return {
    description: `an integer from ${min} to ${max}`,
    isValid: (value) => Number.isInteger(value) && value >= min && value <= max,
  };
}

export function parseNumber(text: string, label: string, rule: NumberRule): number {
  const value = text.trim() === '' ? Number.NaN : Number(text);
  if (Number.isFinite(Math.fround(value)) && rule.isValid(value)) return value;
  throw new UsageError(`${label} must be ${rule.description}, not "${text}"`);
}

export function getNumberOption(
  values: Values,
  name: string,
  rule: NumberRule,
): number | undefined {
  const text = getTextOption(values, name);
  return text === undefined ? undefined : parseNumber(text, `--${name}`, rule);
}

export function parseSize(text: string): { width: number; height: number } {
  const match = /^(\d+)[x×](\d+)$/i.exec(text);
  if (!match) throw new UsageError(`--size must look like 640x360, not "${text}"`);
  const rule = createIntegerRule(1, LIMIT_IMAGE_SIZE);
  const [width, height] = match.slice(1).map((side) => parseNumber(side, 'a side of --size', rule));
  return { width, height };
}
