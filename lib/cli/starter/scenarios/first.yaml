workflow: repair
now: "2027-03-03T09:00:00Z" # a Wednesday
scenarios:
  - name: a question on the way loses nothing
    steps:
      - say: "My brakes squeal. What are your opening hours?"
        fields: { job.part: brakes }
        reply: "8:00 to 18:00"
        asking: job.day
      - say: "Friday, and I'd like a loan bike"
        fields: { job.day: "2027-03-05", job.loan: true }
        items: { visit.job: done }
      - say: "large"
        fields: { job.size: large }
        items: { visit.loan: done }
      - say: "I'm Ana Silva, ana@example.com"
        fields: { customer.name: Ana Silva, customer.email: ana@example.com }
        items: { visit.contact: done }
        ready: true
