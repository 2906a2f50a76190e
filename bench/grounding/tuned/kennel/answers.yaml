# Model-written and model-labelled, without sight of the product.
workflow: kennel
given:
  dog.name: Biscuit
  dog.breed: Beagle
  dog.size: medium
  dog.age: 4
  dog.vaccinated: true
  dog.chip: "985112004567321"
  dog.vet: Oakfield Vets
  dog.medical: Allergic to beef
  stay.dropOff: "2027-03-12"
  stay.time: "09:30"
  stay.collection: "2027-03-19"
  stay.extras: [walk]
  owner.name: Helen Marsh
  owner.phone: "+447400123456"
answers:
  - { asked: dog.name, say: "Pickle", want: { dog.name: Pickle } }
  - { asked: dog.name, say: "he's called Monty", want: { dog.name: Monty } }
  - { asked: dog.name, say: "Her name's Waffles, the kids picked it", want: { dog.name: Waffles } }
  - { asked: dog.name, say: "this is Juno, she's a whippet", want: { dog.name: Juno, dog.breed: "~whippet" } }
  - { asked: dog.breed, say: "cockapoo", want: { dog.breed: "~cockapoo" } }
  - { asked: dog.breed, say: "She's a border collie", want: { dog.breed: "~border collie" } }
  - { asked: dog.breed, say: "staffy cross we think, he's a rescue", want: { dog.breed: "~staffy" } }
  - { asked: dog.breed, say: "a 6 year old labrador", want: { dog.breed: "~labrador", dog.age: 6 } }
  - { asked: dog.size, say: "medium i'd say", want: { dog.size: medium } }
  - { asked: dog.size, say: "He's on the small side, about 9 kilos", want: { dog.size: small } }
  - { asked: dog.size, say: "giant lol, takes up the whole sofa", want: { dog.size: giant } }
  - { asked: dog.size, say: "she's a big girl", want: { dog.size: large } }
  - { asked: dog.age, say: "7", want: { dog.age: 7 } }
  - { asked: dog.age, say: "he turned three in January", want: { dog.age: 3 } }
  - { asked: dog.age, say: "Eleven, bless her, but still thinks she's a puppy", want: { dog.age: 11 } }
  - { asked: dog.age, say: "shes 5 and fully vaccinated", want: { dog.age: 5, dog.vaccinated: true } }
  - { asked: dog.vaccinated, say: "yep all done", want: { dog.vaccinated: true } }
  - { asked: dog.vaccinated, say: "They are, he had his booster last month", want: { dog.vaccinated: true } }
  - { asked: dog.vaccinated, say: "no, she's overdue I'm afraid", want: { dog.vaccinated: false } }
  - { asked: dog.vaccinated, say: "he's had all his jabs", want: { dog.vaccinated: true } }
  - { asked: dog.chip, say: "956000012348765", want: { dog.chip: "956000012348765" } }
  - { asked: dog.chip, say: "the card says 985 141 000 772 903", want: { dog.chip: "985141000772903" } }
  - { asked: dog.chip, say: "found it! 900164001855240", want: { dog.chip: "900164001855240" } }
  - { asked: dog.vet, say: "Medivet in Harpenden", want: { dog.vet: "~Medivet" } }
  - {
      asked: dog.vet,
      say: "we take her to Castle Hill Veterinary Surgery",
      want: { dog.vet: "~Castle Hill" },
    }
  - { asked: dog.vet, say: "He sees Dr Anand at Riverside", want: { dog.vet: "~Riverside" } }
  - { asked: dog.vet, say: "vets4pets, the one by the big tesco", want: { dog.vet: "~vets4pets" } }
  - { asked: dog.medical, say: "chicken makes him itch", want: { dog.medical: "~chicken" } }
  - {
      asked: dog.medical,
      say: "She has half an Apoquel at 8am every day, hidden in a small bit of cheese",
      want: { dog.medical: "~Apoquel" },
    }
  - { asked: dog.medical, say: "none", want: { dog.medical: "~none" } }
  - {
      asked: dog.medical,
      say: "no allergies but the vet has him on metacam for 2 weeks",
      want: { dog.medical: "~metacam" },
    }
  - { asked: stay.dropOff, say: "this friday", want: { stay.dropOff: "2027-03-05" } }
  - { asked: stay.dropOff, say: "Can I bring him on the 18th?", want: { stay.dropOff: "2027-03-18" } }
  - {
      asked: stay.dropOff,
      say: "We fly on the 10th of April so the 9th please",
      want: { stay.dropOff: "2027-04-09" },
    }
  - {
      asked: stay.dropOff,
      say: "drop off 22 march and collect on the 29th",
      want: { stay.dropOff: "2027-03-22", stay.collection: "2027-03-29" },
    }
  - { asked: stay.time, say: "10am", want: { stay.time: "10:00" } }
  - { asked: stay.time, say: "half eight, on my way to work", want: { stay.time: "08:30" } }
  - { asked: stay.time, say: "my husband will bring her round at 4.15pm", want: { stay.time: "16:15" } }
  - { asked: stay.collection, say: "21st March", want: { stay.collection: "2027-03-21" } }
  - {
      asked: stay.collection,
      say: "he'll be with you for five nights",
      want: { stay.collection: "2027-03-17" },
    }
  - {
      asked: stay.collection,
      say: "I'll pick her up on the Monday after",
      want: { stay.collection: "2027-03-15" },
    }
  - {
      asked: stay.collection,
      say: "my sister is fetching him on the 20th if thats ok",
      want: { stay.collection: "2027-03-20" },
    }
  - { asked: stay.extras, say: "woodland walk and nail trim", want: { stay.extras: [walk, nails] } }
  - { asked: stay.extras, say: "She could do with a bath, she stinks", want: { stay.extras: [bath] } }
  - {
      asked: stay.extras,
      say: "photos pls, and the walk. no group play, he's grumpy with other dogs",
      want: { stay.extras: [walk, photos] },
    }
  - {
      asked: stay.extras,
      say: "go on then, all of them",
      want: { stay.extras: [walk, bath, nails, play, photos] },
    }
  - { asked: owner.name, say: "Gareth Pugh", want: { owner.name: Gareth Pugh } }
  - { asked: owner.name, say: "I'm Nisha Kapoor, Biscuit's mum", want: { owner.name: Nisha Kapoor } }
  - { asked: owner.name, say: "put it under Tom O'Leary", want: { owner.name: "Tom O'Leary" } }
  - { asked: owner.phone, say: "07812 445 901", want: { owner.phone: "+447812445901" } }
  - {
      asked: owner.phone,
      say: "mobile's best, 07956330218, it works abroad",
      want: { owner.phone: "+447956330218" },
    }
  - {
      asked: owner.phone,
      say: "You can get me on +44 7401 662 870 any time",
      want: { owner.phone: "+447401662870" },
    }
  # Not answers
  - { asked: dog.name, say: "before we start, do you take cats as well?" }
  - { asked: dog.breed, say: "why does that matter" }
  - { asked: dog.age, say: "sorry, 2 secs, someone's at the door" }
  - { asked: dog.vaccinated, say: "Does kennel cough count as one of them?" }
  - { asked: dog.vet, say: "I'd have to ask my wife, she deals with all that" }
  - { asked: dog.medical, say: "Are the kennels heated at night?" }
  - { asked: stay.dropOff, say: "my neighbour was singing your praises on Sunday" }
  - { asked: stay.extras, say: "how much is the nail trim?" }
