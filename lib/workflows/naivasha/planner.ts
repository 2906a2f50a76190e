import { addDays } from 'throughline/define';

interface Outing {
  text: string;
  /** A note that has one of these words, and rules something out, rules out the outing. */
  needs: RegExp;
}

/** Best first. Keep them in step with the guide. */
const OUTINGS: Outing[] = [
  { text: 'an early boat ride to see hippos and fish eagles', needs: /boat|sea ?sick|on the water/i },
  { text: 'cycling in Hell’s Gate', needs: /cycl|bike|biking|hell.?s gate|wheelchair|crutch/i },
  { text: 'a walk among the giraffes on Crescent Island', needs: /crescent|walk|wheelchair|crutch/i },
  { text: 'a soak at the Olkaria geothermal spa', needs: /spa\b|olkaria|swim|hell.?s gate/i },
  { text: 'the climb up Mount Longonot', needs: /longonot|climb|hik|walk|heights|wheelchair|crutch/i },
  { text: 'birdwatching along the shore', needs: /bird/i },
];

const RULES_OUT =
  /\b(?:no|not|never|avoid|hates?|dislikes?|afraid|scared|closed|shut|cannot|dont|cant)\b|n['’]t\b|sick|wheelchair|crutch/i;
const LONGEST_STAY = 7;

const dayOf = (date: string) =>
  new Date(date)
    .toLocaleDateString('en-GB', { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' })
    .replace(',', '');

/** Two outings for a whole day, and one for each day of travel. `notes` are the request and what is pinned. */
export function planDays(
  { arrivalDate, departureDate }: { arrivalDate?: string; departureDate?: string },
  notes: string[],
): string {
  const obstacleTo = ({ needs }: Outing) =>
    notes
      .flatMap((note) => note.split(/[,;]? but /))
      .find((note) => needs.test(note) && RULES_OUT.test(note));
  const open = OUTINGS.filter((outing) => !obstacleTo(outing)).map(({ text }) => text);
  const nights =
    arrivalDate && departureDate ? (Date.parse(departureDate) - Date.parse(arrivalDate)) / 86_400_000 : 2;

  const days = Array.from({ length: Math.min(nights, LONGEST_STAY) + 1 }, (_, day) => {
    const name = arrivalDate ? dayOf(addDays(arrivalDate, day)) : `Day ${day + 1}`;
    if (day === 0) return `${name}: arrive, settle in, and watch the sun go down over the lake.`;
    const outings =
      open.splice(0, day === nights ? 1 : 2).join(', then ') || 'a slow day where you are staying';
    return `${name}: ${outings}${day === nights ? ', and then home' : ''}.`;
  });
  const obstacles = [...new Set(OUTINGS.flatMap((outing) => obstacleTo(outing) ?? []))];
  const heeded =
    obstacles.length > 0 ? [`I planned around ${obstacles.map((note) => `“${note}”`).join(' and ')}.`] : [];
  return [...days, ...heeded, 'These are ideas, and nothing is booked.'].join('\n');
}
