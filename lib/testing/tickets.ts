/** A return ticket as an airline might print it, for `pdfOf`. It lands on Fri 5 Mar 2027 unless the days say otherwise. */
export const ticketOf = ({
  name = 'WANJIRU/AMINA MS',
  leaves = '04 Mar 2027',
  lands = '05 Mar 2027',
  back = '09 Mar 2027',
} = {}) =>
  [
    'Savanna Air\tElectronic ticket receipt',
    `Passenger: ${name}`,
    'Booking reference: X7K2LP\tIssued: 12 Nov 2026 14:02',
    'Flight\tFrom\tTo\tDeparture\tArrival',
    `KQ101\tLondon (LHR)\tNairobi (NBO)\t${leaves} 18:25\t${lands} 06:30`,
    `KQ100\tNairobi (NBO)\tLondon (LHR)\t${back} 09:10\t${back} 15:15`,
    'Baggage: 2PC\tFare: GBP 612.40',
  ].join('\n');
