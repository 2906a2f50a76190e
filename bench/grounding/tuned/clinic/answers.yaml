# Model-written and model-labelled, without sight of the product.
workflow: clinic
given:
  patient.name: Ruth Adeyemi
  patient.born: "1979-08-21"
  patient.phone: "+447400123456"
  problem.area: knee
  problem.cause: Twisted it on the stairs
  problem.began: "2027-02-15"
  problem.pain: 5
  problem.tried: [rest]
  cover.insured: true
  cover.insurer: Aviva
  cover.policy: AV2048163
  cover.excess: { amount: 100, currency: GBP }
  visit.day: "2027-03-10"
  visit.time: "11:00"
answers:
  - { asked: patient.name, say: "Daniel Okoro", want: { patient.name: Daniel Okoro } }
  - {
      asked: patient.name,
      say: "It's Margaret Hill but everyone calls me Peggy",
      want: { patient.name: Margaret Hill },
    }
  - { asked: patient.name, say: "hiya, im sian llewellyn", want: { patient.name: "~sian llewellyn" } }
  - { asked: patient.name, say: "Stephen Back, with a ph", want: { patient.name: Stephen Back } }
  - { asked: patient.born, say: "04/11/1986", want: { patient.born: "1986-11-04" } }
  - { asked: patient.born, say: "I was born on the 2nd of June 1954", want: { patient.born: "1954-06-02" } }
  - { asked: patient.born, say: "17 jan 92, so 35 now", want: { patient.born: "1992-01-17" } }
  - { asked: patient.phone, say: "07533 218 664", want: { patient.phone: "+447533218664" } }
  - {
      asked: patient.phone,
      say: "Landline is better, 020 7946 0381, no signal in the house",
      want: { patient.phone: "+442079460381" },
    }
  - {
      asked: patient.phone,
      say: "its 07845112093 but don't ring before 10",
      want: { patient.phone: "+447845112093" },
    }
  - { asked: problem.area, say: "left shoulder", want: { problem.area: shoulder } }
  - { asked: problem.area, say: "I've done my back in", want: { problem.area: lowerBack } }
  - {
      asked: problem.area,
      say: "It's my ankle, I went over on it playing netball",
      want: { problem.area: foot, problem.cause: "~netball" },
    }
  - {
      asked: problem.area,
      say: "the knee's fine now, it's my wrist this time",
      want: { problem.area: wrist },
    }
  - {
      asked: problem.cause,
      say: "slipped on some ice outside the co-op",
      want: { problem.cause: "~slipped" },
    }
  - {
      asked: problem.cause,
      say: "I was playing 5 a side and someone went through me",
      want: { problem.cause: "~5 a side" },
    }
  - {
      asked: problem.cause,
      say: "Nothing dramatic, it just crept up on me from sitting at a desk",
      want: { problem.cause: "~crept up" },
    }
  - {
      asked: problem.cause,
      say: "came off my bike on Saturday",
      want: { problem.cause: "~bike" },
      may: [problem.began],
    }
  - { asked: problem.began, say: "yesterday morning", want: { problem.began: "2027-03-02" } }
  - { asked: problem.began, say: "It's been like this since Sunday", want: { problem.began: "2027-02-28" } }
  - { asked: problem.began, say: "ten days ago", want: { problem.began: "2027-02-21" } }
  - {
      asked: problem.began,
      say: "12th of december, I remember because it was the works do",
      want: { problem.began: "2026-12-12" },
    }
  - { asked: problem.pain, say: "6", want: { problem.pain: 6 } }
  - { asked: problem.pain, say: "a solid 8/10", want: { problem.pain: 8 } }
  - {
      asked: problem.pain,
      say: "I'd give it a three, more annoying than anything",
      want: { problem.pain: 3 },
    }
  - { asked: problem.pain, say: "7? it keeps me awake", want: { problem.pain: 7 } }
  - { asked: problem.tried, say: "ice and rest", want: { problem.tried: [rest, ice] } }
  - { asked: problem.tried, say: "Just ibuprofen really", want: { problem.tried: [painkillers] } }
  - {
      asked: problem.tried,
      say: "some stretches off youtube, and I had a massage which didn't help",
      want: { problem.tried: [stretches, massage] },
    }
  - { asked: problem.tried, say: "heat mostly, I can't take painkillers", want: { problem.tried: [heat] } }
  - { asked: cover.insured, say: "yes through work", want: { cover.insured: true } }
  - { asked: cover.insured, say: "I'll be paying myself", want: { cover.insured: false } }
  - { asked: cover.insured, say: "Yeah I'm with Bupa", want: { cover.insured: true, cover.insurer: Bupa } }
  - { asked: cover.insured, say: "nope, wish I was", want: { cover.insured: false } }
  - { asked: cover.insurer, say: "vitality", want: { cover.insurer: "~vitality" } }
  - { asked: cover.insurer, say: "It's AXA Health, on my wife's policy", want: { cover.insurer: "~AXA" } }
  - { asked: cover.insurer, say: "we've just switched to WPA", want: { cover.insurer: "~WPA" } }
  - { asked: cover.policy, say: "av7731902", want: { cover.policy: AV7731902 } }
  - { asked: cover.policy, say: "The letter has it as PH 445 0918", want: { cover.policy: PH4450918 } }
  - { asked: cover.policy, say: "is it this one? MX3006614", want: { cover.policy: MX3006614 } }
  - { asked: cover.excess, say: "150", want: { cover.excess: { amount: 150, currency: GBP } } }
  - {
      asked: cover.excess,
      say: "I pay the first two hundred pounds",
      want: { cover.excess: { amount: 200, currency: GBP } },
    }
  - {
      asked: cover.excess,
      say: "it went up to £250 this year annoyingly",
      want: { cover.excess: { amount: 250, currency: GBP } },
    }
  - { asked: visit.day, say: "tomorow if you can", want: { visit.day: "2027-03-04" } }
  - { asked: visit.day, say: "Have you got anything on the 11th?", want: { visit.day: "2027-03-11" } }
  - { asked: visit.day, say: "can't do friday, monday's good though", want: { visit.day: "2027-03-08" } }
  - {
      asked: visit.day,
      say: "Tuesday at 2pm, it's my day off",
      want: { visit.day: "2027-03-09", visit.time: "14:00" },
    }
  - { asked: visit.time, say: "9.40", want: { visit.time: "09:40" } }
  - { asked: visit.time, say: "I finish at 5 so 5.30pm", want: { visit.time: "17:30" } }
  - { asked: visit.time, say: "would three o'clock work?", want: { visit.time: "15:00" } }
  # Not answers
  - { asked: patient.name, say: "Is this a real person" }
  - { asked: patient.born, say: "what do you need that for?" }
  - { asked: problem.area, say: "do you do acupuncture as well" }
  - { asked: problem.cause, say: "I'd rather go through that with the physio" }
  - { asked: problem.pain, say: "is 10 the worst or the best?" }
  - { asked: cover.insurer, say: "bear with me, looking for the card" }
  - { asked: cover.excess, say: "I'll ring them tomorrow and find out" }
  - { asked: visit.time, say: "your car park was rammed when I drove past at 9 this morning" }
