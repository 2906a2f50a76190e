/**
 * Words that customers and businesses use for one thing. A word before a colon is also meant by
 * those after it, which don't mean each other: a page on pets may answer a question about a dog.
 */
export const ALIKE = `
  cost, price, fee, charge, rate, fare, tariff, expensive, pricey, pricing
  cost, price: cheap, afford, affordable, free, budget
  pay, payment, bill, billing
  pay, payment, card: visa, mastercard, amex, debit, contactless, paypal, cheque, instalment, installment
  cash, money, banknote, currency
  cash: atm, cashpoint, withdraw
  discount, offer, deal, promotion, promo, voucher, coupon, concession, reduction
  refund, reimburse, reimbursement, repay
  deposit, prepay, prepayment, upfront
  tip, tipping, gratuity
  invoice, receipt, statement
  tax, vat
  insurance, insure, cover, coverage, policy
  open, opening, hours
  open, hours: close, closing, shut
  weekend: saturday, sunday
  holiday: christmas, easter
  cancel, cancellation, terminate, quit
  change, reschedule, amend, switch, swap, rebook, postpone
  book, booking, reserve, reservation, appointment
  join, register, registration, enrol, enroll, signup
  late, delay, overdue, behind, miss
  contact, phone, call, ring, telephone, email
  address, location, located, directions, situated
  increase, rise, raise
  minimum, shortest, least
  parking, park, carpark
  deliver, delivery, ship, shipping, courier, post, parcel, package
  collect, collection, pickup, fetch
  hire, rent, rental, borrow, lend, loan
  buy, purchase, sell, sale, shop, order
  complain, complaint, unhappy, dissatisfied
  allowed, permitted, prohibited, forbidden, banned, rule
  id, identification, identity, document, paperwork, passport, licence, license
  contract, agreement, terms, commitment
  child, children, kid, youngster
  child, children, family: son, daughter, toddler, baby, infant, teen, teenager, boy, girl, grandchild, grandchildren
  elderly, senior, pensioner
  disabled, disability, wheelchair, accessible, accessibility, mobility
  pet, animal: dog, cat, puppy, kitten, rabbit
  dog: puppy, pup
  cat: kitten
  animal, wildlife
  food, meal, eat, dining, restaurant, catering
  food, meal: breakfast, lunch, dinner, supper, snack
  diet, dietary, allergy: vegetarian, vegan, veggie, halal, kosher, gluten, coeliac, celiac, allergic, lactose
  drink, drinkable, potable
  bar, alcohol: beer, wine, pub, cocktail
  kitchen, cook, cooking
  toilet, bathroom, restroom, washroom, loo
  wifi, internet, broadband, online
  mobile, phone, cellphone, cell, signal, reception, network, sim
  plug, socket, outlet, adapter, adaptor
  power, electricity, electric, voltage, volt
  clothes, clothing, wear, dress, outfit
  clothes, layer: jumper, sweater, fleece, coat, jacket
  shoe, boot, footwear, trainer, sneaker
  pack, bring
  luggage, baggage, bag, suitcase
  belongings, goods, item, stuff, possessions, contents
  safe, safety, secure, security, danger, dangerous, risk, risky, unsafe
  crime, theft, thief, steal, stolen, rob, robbery, burglary, mugging
  camera, cctv, surveillance
  lock, padlock, key
  damage, broken, break, faulty, defective
  repair, fix, mend
  lose, lost, missing, misplace, forget, forgot
  emergency, urgent
  sick, ill, illness, unwell, poorly, disease, health
  doctor, hospital, clinic, medical
  medicine, medication, drug, tablet, pill, prescription, pharmacy, chemist
  vaccine, vaccination, vaccinate, jab, shot, injection, immunisation, immunization, booster
  surgery, operation, procedure
  tooth, teeth, dental, dentist
  insect, mosquito, bug
  pest, vermin, rodent, mouse, mice, rat
  sunscreen, sunblock, suncream
  steep, hill, hilly, flat
  weather, climate, forecast, temperature
  weather, warm: hot, heat, sunny
  weather, cool: cold, chilly, freezing
  rain, rainy, wet, shower, umbrella
  damp, humid, humidity, moisture, mould, mold
  season, month
  night, dark, evening, overnight, nighttime
  car, vehicle, drive
  car, vehicle: van, truck, lorry, motorbike, motorcycle
  road, highway, motorway, route
  taxi, cab, uber
  bus, coach, minibus, shuttle
  train, rail, railway
  flight, fly, plane, airline
  bike, bicycle, cycle, cyclist
  boat, cruise, sail, ferry
  walk, hike, trek, foot, stroll
  climb, ascent, summit
  swim, bathe, dip
  far, distance, kilometre, kilometer, km, mile
  long, duration, hours, minutes
  big, large, size, dimension, small, space
  high, height, tall, altitude, elevation
  hard, difficult, tough, strenuous, easy, fit, fitness
  entry, entrance, admission, ticket, enter, access
  quiet, peaceful, calm, tranquil, secluded
  lively, party, nightlife, music
  accommodation, hotel, lodging, room, sleep
  activity, attraction, sight, sightseeing, excursion, outing
  business, company, corporate, commercial
  meeting, conference, workshop, seminar
  staff, employee, team
  photo, photograph, picture
  smoke, vape, cigarette
  rubbish, trash, garbage, waste, bin, dump, dispose
  lift, elevator
  trolley, cart
  torch, flashlight
  petrol, gasoline, fuel, diesel
`;
