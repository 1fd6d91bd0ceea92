#!/bin/sh
# Synthetic example: prints the sum of each cost centre for one month.
awk -F, 'NR > 1 { cents[$2] += $3 } END { for (centre in cents) print centre, cents[centre] / 100 }' "receipts/$1.csv"
