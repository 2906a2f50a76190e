# Model-written and model-labelled, without sight of the product.
workflow: b-two
given:
  pupil.name: Isla Brennan
  pupil.age: 9
  pupil.school: Highfield Primary
  pupil.experience: A year of recorder
  lessons.instrument: violin
  lessons.styles: [classical]
  lessons.hire: true
  lessons.monthly: { amount: 15, currency: GBP }
  lessons.first: "2027-03-16"
  lessons.time: "16:30"
  lessons.voucher: MUS4821K
  parent.name: Claire Brennan
  parent.email: claire.b@example.com
  parent.phone: "+447400123456"
answers:
  - { asked: pupil.name, say: "Noah Whitfield", want: { pupil.name: Noah Whitfield } }
  - { asked: pupil.name, say: "It's for my daughter, Amara Eze", want: { pupil.name: Amara Eze } }
  - {
      asked: pupil.name,
      say: "he's Freddie Lamb and he's 8",
      want: { pupil.name: Freddie Lamb, pupil.age: 8 },
    }
  - { asked: pupil.name, say: "Saoirse Doyle (pronounced seer-sha)", want: { pupil.name: Saoirse Doyle } }
  - { asked: pupil.age, say: "twelve", want: { pupil.age: 12 } }
  - { asked: pupil.age, say: "She's 10, in year 5", want: { pupil.age: 10 } }
  - { asked: pupil.age, say: "only 6, is that too young?", want: { pupil.age: 6 } }
  - { asked: pupil.age, say: "just had her 14th birthday", want: { pupil.age: 14 } }
  - { asked: pupil.school, say: "st marys", want: { pupil.school: "~st mary" } }
  - { asked: pupil.school, say: "She's at Kingsmead Academy", want: { pupil.school: "~Kingsmead" } }
  - {
      asked: pupil.school,
      say: "Moved to Beech Grove Juniors in September",
      want: { pupil.school: "~Beech Grove" },
    }
  - { asked: pupil.school, say: "we home educate", want: { pupil.school: "~home" } }
  - { asked: pupil.experience, say: "complete beginner", want: { pupil.experience: "~beginner" } }
  - {
      asked: pupil.experience,
      say: "She got to grade 2 on piano but gave up when she was 7",
      want: { pupil.experience: "~grade 2" },
    }
  - {
      asked: pupil.experience,
      say: "not much, sings in the school choir on fridays",
      want: { pupil.experience: "~choir" },
    }
  - {
      asked: pupil.experience,
      say: "Her grandad taught her a few chords on the ukelele",
      want: { pupil.experience: "~chords" },
    }
  - { asked: lessons.instrument, say: "drums, god help us", want: { lessons.instrument: drums } }
  - { asked: lessons.instrument, say: "She's set her heart on the sax", want: { lessons.instrument: sax } }
  - { asked: lessons.instrument, say: "guitar, the electric kind", want: { lessons.instrument: electric } }
  - {
      asked: lessons.instrument,
      say: "I wanted violin but she's chosen piano",
      want: { lessons.instrument: piano },
    }
  - { asked: lessons.styles, say: "pop mainly", want: { lessons.styles: [rock] } }
  - {
      asked: lessons.styles,
      say: "She loves film music and a bit of jazz",
      want: { lessons.styles: [jazz, film] },
    }
  - { asked: lessons.styles, say: "clasical and folk", want: { lessons.styles: [classical, folk] } }
  - {
      asked: lessons.styles,
      say: "rock, blues, that sort of thing. definitely not classical",
      want: { lessons.styles: [jazz, rock] },
    }
  - { asked: lessons.hire, say: "yes please", want: { lessons.hire: true } }
  - {
      asked: lessons.hire,
      say: "She's got her cousin's old one so we're sorted",
      want: { lessons.hire: false },
    }
  - {
      asked: lessons.hire,
      say: "we do, I'm not buying one till I know she'll stick at it",
      want: { lessons.hire: true },
    }
  - { asked: lessons.hire, say: "no need ta", want: { lessons.hire: false } }
  - { asked: lessons.monthly, say: "£20", want: { lessons.monthly: { amount: 20, currency: GBP } } }
  - {
      asked: lessons.monthly,
      say: "a tenner, money's a bit tight",
      want: { lessons.monthly: { amount: 10, currency: GBP } },
    }
  - {
      asked: lessons.monthly,
      say: "We could manage twenty five a month",
      want: { lessons.monthly: { amount: 25, currency: GBP } },
    }
  - { asked: lessons.first, say: "15 march", want: { lessons.first: "2027-03-15" } }
  - {
      asked: lessons.first,
      say: "Thursday next week, she's got swimming the other days",
      want: { lessons.first: "2027-03-11" },
    }
  - {
      asked: lessons.first,
      say: "after the holidays, say april 13th?",
      want: { lessons.first: "2027-04-13" },
    }
  - {
      asked: lessons.first,
      say: "this Saturday at 10am would be brill",
      want: { lessons.first: "2027-03-06", lessons.time: "10:00" },
    }
  - { asked: lessons.time, say: "5pm", want: { lessons.time: "17:00" } }
  - { asked: lessons.time, say: "half four, straight from school", want: { lessons.time: "16:30" } }
  - { asked: lessons.time, say: "Her dad can get her there for 17:45", want: { lessons.time: "17:45" } }
  - { asked: lessons.voucher, say: "mus7730b", want: { lessons.voucher: MUS7730B } }
  - {
      asked: lessons.voucher,
      say: "It's a bit crumpled but it says MUS 1906 T",
      want: { lessons.voucher: MUS1906T },
    }
  - { asked: lessons.voucher, say: "her teacher gave us MUS5512D", want: { lessons.voucher: MUS5512D } }
  - { asked: parent.name, say: "Patrick Brennan, I'm her dad", want: { parent.name: Patrick Brennan } }
  - { asked: parent.name, say: "oh sorry, it's Joanne Tate", want: { parent.name: Joanne Tate } }
  - {
      asked: parent.name,
      say: "Different surname to Isla, I'm Meera Shah",
      want: { parent.name: Meera Shah },
    }
  - { asked: parent.email, say: "cbrennan77@example.com", want: { parent.email: cbrennan77@example.com } }
  - {
      asked: parent.email,
      say: "We share one, it's brennan.family@example.org",
      want: { parent.email: brennan.family@example.org },
    }
  - {
      asked: parent.email,
      say: "claire+music@example.net thanks x",
      want: { parent.email: claire+music@example.net },
    }
  - { asked: parent.phone, say: "07415 882 036", want: { parent.phone: "+447415882036" } }
  - {
      asked: parent.phone,
      say: "Try her gran on 0161 496 0752, she's always in",
      want: { parent.phone: "+441614960752" },
    }
  - { asked: parent.phone, say: "mine, which is 07932 614480", want: { parent.phone: "+447932614480" } }
  # Not answers
  - { asked: pupil.name, say: "I've got twins, do I need to do this twice?" }
  - { asked: pupil.age, say: "are your teachers all DBS checked" }
  - { asked: pupil.school, say: "not sure I want to give that out" }
  - { asked: pupil.experience, say: "sorry, the baby's just woken up, back shortly" }
  - { asked: lessons.instrument, say: "Is violin harder than piano?" }
  - { asked: lessons.hire, say: "what happens if she breaks it" }
  - { asked: lessons.first, say: "I'll check with her dad tonight" }
  - { asked: parent.name, say: "Lovely website by the way" }
