const words = (list: string) => new Set(list.trim().split(/\s+/));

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
