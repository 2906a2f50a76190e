export const words = (list: string) => new Set(list.trim().split(/\s+/));

/** Grammar and filler. A clause that has only these beside a value is "bare": the value is its whole point. */
export const FILLER = words(`
  a about actually after again ah all already also am an and any anyway approx are around arent as at be been before
  being best between both btw but by can cannot cant change changed correction could definitely did didnt do does
  doesnt dont down either else er even exactly fine for from get go going good got great guess had haha has have
  having he hello her here hes hey hi him his hmm hope hoping how hows i id ideally if ill im in instead into is isnt it
  itll its ive just kindly know let lets like likely ll lol look looking love make may maybe me mean meant might mind
  mistake more most move much must my need no nope not now of oh ok okay on one only oops or our out over perhaps plan
  planning please pls plz possibly prefer probably put rather really right say she should so some sorry still sure
  switch than thank thanks that thats the their them then there therell theres these they think thinking this those to
  too total try u um up update us very wait want was way we wed well were weve what whats when whens where wheres
  which who whos why will with wont work works would wrong yeah yep yes yet you youd youre youve your yours
`);

/** Everyday replies that are nobody's name, and no company's. */
export const CHATTER = words(`
  afternoon alright amazing anything asante awesome back bad bye cancel cheers continue cool done evening everything
  excellent give hang help hold huh idea later lovely minute moment morning never nevermind next nice none nothing
  pardon perfect question ready sawa sec second see skip something soon sounds start stop tell test testing thx time
  understand understood unknown whatever wonderful wow
`);

/** Words of a question that say nothing about its subject. */
export const ASKING = words(`
  able anything anywhere area available expect explain find give happen happens idea info information many near nearby
  possible question quick kind recommend see something somewhere sort suggest tell thing things time usually wonder wondering
`);

/** They say how, or how keenly, something is wanted, and bring no subject of their own. */
export const NEUTRAL = words(`
  able absolutely accommodate accommodates add afraid afternoon altogether anymore anyone anywhere appreciate approximately
  arrange availability available basically believe book booked booking bring bringing certainly check checking choose
  come comes coming confirm confirmed consisting currently date dates day days decent decided details doh early
  essential evening fancy final finally find fine first following fyi gave glad grateful happy honestly idea include
  included including intend interested keen keep late little located location lock locked looked looks main making
  mention morning necessary needed needing needs new nice night nights noted number ooh option options organise organising organize
  organizing ourselves myself personally pick place planned plans possible preferably preferred pretty proper purely quite request require
  required reservation reserve said search searching seems set simply someone somebody somewhere sort sound spot stay
  staying suit suitable suits supposed ta take taking thought today travel traveling travelling trip truly ugh use
  wanted wanting wants well whole wish arrive arriving begin beginning ya
  allow allows away better comfortable comfortably forward found free included includes live offer offers part provide
  provides ahead bit mentioned ours case counting due ones turns argh aha customer end guest guests join joining list oof phew plus sadly traveler traveller whoops yay sign spelled spelt start starting starts thing weekend willing year years
`);

/** Grammar that can change what a value means: an offset, a sum, another subject, another time. */
export const SHIFTING = words(`
  after also back been before between both did didnt down either else even had he her hes him his if instead
  more most one or out over plus rather she than their them then they too total up was way whole
`);

/** With one of these beside a date or a time, it may be only what the real one is counted from. */
export const OFFSETS = words('after before earlier eve previous');

export const SPEAKER = words('i im id ill ive we were wed well weve');
export const THIRD_PERSON = words('he hes she shes they theyre theyll him his her them their');
export const NEGATIONS = words(`
  no not never nothing none neither nor without dont doesnt didnt wont cant cannot couldnt wouldnt shouldnt neednt
  isnt arent wasnt hasnt havent
`);

export const REMOVAL = words(
  'cancel drop remove scrap scratch skip ditch cut forget avoid except bin cross off',
);

export const DETERMINERS = words('a an the my our your his her their this that');
export const PAST = words('had did went came took saw spent slept wrote rang drove heard');
export const PREDICATES = words(
  'is are has have do does dont cant can eat eats need needs want wants will would',
);
/** They take a service to another leg of a journey. */
export const ELSEWHERE = words('back return around later afterwards onwards');
/** With these, the speaker asks us for something. */
export const REQUESTING = words(
  'need want like looking find book reserve get prefer search searching require try please make change',
);
/** In a value's own clause, these say that it replaces another. */
export const REPLACING = words('now again anymore longer right correct should');
export const AUXILIARIES = words(
  'am are is be will would can could shall should may might must do to just also please not dont cant wont lets',
);
export const PARTICLES = words('up off out down over along through away round');
