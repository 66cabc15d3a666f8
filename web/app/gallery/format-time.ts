import { language } from '../i18n/i18n.ts';

/** `time` is in milliseconds since 1970. Seconds are shown, to tell close saves apart. */
export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'medium' });
