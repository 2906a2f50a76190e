/** One has only one of these, so "my wife" is the same person whenever she is mentioned. */
export const PARTNERS_AND_PARENTS =
  'wife|husband|partner|spouse|girlfriend|boyfriend|fianc[eé]e?|mother|mum|mom|father|dad';

/** Those who often have plans of their own. */
export const OUTSIDERS =
  'sister|brother|cousin|niece|nephew|aunt|uncle|friend|\\w*mate|buddy|pal|colleague|co-?worker|client|neighbou?r|boss|assistant|relative';

const CHILDREN =
  '(?:grand|step)?(?:son|daughter|kid|child(?:ren)?)|bab(?:y|ies)|infant|toddler|teen(?:ager)?|boy|girl|minor(?: child)?|little one|twins';

/** Anyone who may come along, in the singular. */
export const COMPANION = `(?:\\w+[ -])?in[ -]law|${PARTNERS_AND_PARENTS}|${OUTSIDERS}|${CHILDREN}|(?:grand)?parent|gran(?:d[mp]a|ny|dad|dmother|dfather)|nanny|carer|other`;

export const EVERYONE = 'people|persons?|individuals?|passengers?|guests?|travell?ers?|of us';
export const ADULT = 'adults?(?: people)?|grown[ -]?ups?|couples?';

const PERSON = new RegExp(`^(?:${COMPANION}|${ADULT}|family|families|laws)s?$`);

export const isPersonWord = (word: string) => PERSON.test(word);
