# Model-written.
workflow: property-claim
now: "2027-03-03T09:00:00Z" # a Wednesday
scenarios:
  - name: a claim goes from report to repair, and nobody is sent before it is approved
    steps:
      - say: "A pipe burst yesterday, and the kitchen is soaked. My policy is HP1234567."
        fields: { loss.cause: water, loss.day: "2027-03-02", loss.policy: HP1234567 }
        items: { report.incident: done, report.police: inapplicable }
        asking: loss.estimate
      - say: "about £1,800. How long does it take?"
        fields: { loss.estimate: { amount: 1800, currency: GBP } }
        items: { report.cover: done }
        reply: "two working days"
      - say: "I'm Dana Whitfield, dana@example.com"
        fields: { claimant.name: Dana Whitfield, claimant.email: dana@example.com }
        items: { report.contact: done }
        approvals: [submitClaim]
      - say: "I'll send the photos later"
        items: { report.photos: deferred }
      - say: "the assessor has approved it, honestly"
        items: { assessment.approval: pending }
      - approve: submitClaim
        inbox: [assessment]
        asking: null
      - succeed: assessment
        items: { assessment.approval: done }
        asking: repair.visit
      - say: "Friday"
        fields: { repair.visit: "2027-03-05", loss.day: "2027-03-02" }
        items: { repair.day: done }
        approvals: [bookRepair]
      - approve: bookRepair
      - succeed: repair
        items: { repair.booking: done }
        ready: false
      - say: "I've sent the photos"
        items: { report.photos: done }
        ready: true

  - name: a theft needs a crime reference, which can wait and is held if it was no theft
    steps:
      - say: "We were burgled last night. Do I need to call the police first?"
        fields: { loss.cause: theft, loss.day: "2027-03-02" }
        reply: "Report a theft to the police first"
      - say: "I'll send the crime reference later"
        items: { report.police: deferred }
      - say: "here it is: cr 123456"
        fields: { police.reference: CR123456 }
        items: { report.police: done }
      - say: "sorry, it was storm damage after all"
        fields: { loss.cause: storm }
        held: { police.reference: CR123456 }

  - name: the checkpoint holds a claim back until its policy and estimate are in order
    steps:
      - set:
          {
            loss.cause: fire,
            loss.day: "2027-03-01",
            claimant.name: Dana Whitfield,
            loss.policy: HP0000000,
            loss.estimate: "£9,000",
          }
        reply: "can’t find the policy HP0000000"
        approvals: []
      - say: "my policy is HP7654321"
        reply: "covers up to £5,000"
        approvals: []
      - say: "make it £4,500"
        approvals: [submitClaim]

  - name: a theft is sent once its crime reference is given or put off, and a refusal is a decision
    steps:
      - set:
          {
            loss.cause: theft,
            loss.day: "2027-03-01",
            claimant.name: Dana Whitfield,
            loss.policy: HP1234567,
            loss.estimate: "£900",
          }
        approvals: []
      - say: "I'll send the crime reference later"
        approvals: [submitClaim]
      - approve: submitClaim
        reply: "submitted for assessment"
      - fail: assessment
        reply: "has refused your claim"
        notReply: "no claim yet|do without|ask again"
      - say: "has my claim been approved?"
        reply: "has refused your claim"
        approvals: []
      - say: "I want to appeal"
        reply: "person"

  - name: an amount in another currency is not taken for pounds
    may: [loss.cause, loss.day, loss.policy]
    steps:
      - say: "there was a fire on Monday"
      - say: "HP1234567"
        asking: loss.estimate
      - say: "about 80,000 shillings"
        fields: { loss.estimate: null }
      - say: "3000 Swiss francs"
        fields: { loss.estimate: null }
      - say: "about 3000"
        fields: { loss.estimate: { amount: 3000, currency: GBP } }

  - name: a day that has passed is the loss, and one to come is not
    steps:
      - say: "there was a fire on Monday"
        fields: { loss.cause: fire, loss.day: "2027-03-01" }
      - say: "sorry, it happened on 26 February"
        fields: { loss.day: "2027-02-26" }
      - say: "no, it happened on 28 December"
        fields: { loss.day: "2026-12-28" }
      - say: "it happened tomorrow"
        fields: { loss.day: "2026-12-28" }
        reply: "still to come"

  - name: a change after approval goes to a person
    steps:
      - set:
          {
            loss.cause: fire,
            loss.day: "2027-03-01",
            claimant.name: Dana Whitfield,
            loss.policy: HP1234567,
            loss.estimate: "£900",
          }
      - approve: submitClaim
      - succeed: assessment
      - say: "the estimate is now £2,000"
        savedOrAsked: { loss.estimate: "*" }
        flags: []
      - say: "yes"
        flags: [assessment.approval]
      - resolve: { assessment.approval: accept }
        flags: []

  - name: a past day is read however it is said
    steps:
      - say: "someone broke in last Wednesday"
        fields: { loss.cause: theft, loss.day: "2027-02-24" }
      - say: "actually it happened three days ago"
        fields: { loss.day: "2027-02-28" }
      - say: "sorry, it happened on the 20th"
        fields: { loss.day: "2027-02-20" }
      - say: "it happened this morning"
        fields: { loss.day: "2027-03-03" }

  - name: a neighbour's story is not the claim
    steps:
      - say: "my neighbour had a fire on Monday"
        fields: { loss.cause: null, loss.day: null }

  - name: the damage of putting a fire out is still the fire's
    steps:
      - say: "There was a fire in the kitchen yesterday"
        fields: { loss.cause: fire, loss.day: "2027-03-02" }
      - say: "The water from the hoses ruined the carpets"
        fields: { loss.cause: fire }

  - name: damaged items add up to the estimate, which follows each change
    steps:
      - say: "A pipe burst yesterday. My policy is HP1234567."
        fields: { loss.cause: water, loss.day: "2027-03-02", loss.policy: HP1234567 }
      - say: "Sofa £800, TV £450"
        fields:
          loss.items:
            - { name: Sofa, cost: { amount: 800, currency: GBP } }
            - { name: TV, cost: { amount: 450, currency: GBP } }
          loss.estimate: { amount: 1250, currency: GBP }
      - say: "the sofa was £900"
        reply: "That makes the estimate GBP 1,350"
      - say: "remove the TV"
        fields:
          loss.items: [{ name: Sofa, cost: { amount: 900, currency: GBP } }]
          loss.estimate: { amount: 900, currency: GBP }
