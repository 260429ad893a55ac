export const CHECK_USAGE = `  slidestar check [FILE|-] [--start BOARD] [program] [readings] [--json]
  slidestar test [program] [--timeout SECONDS] [--json] -- COMMAND…`;

export const CHECK_HELP = `check    Checks all that a program printed: its solution, order of expansion,
         values of g, h and f, and count. Exit 0: no mistake. 1: a mistake.
         2: bad input, or nothing that could be checked.
test     Runs COMMAND on boards that show the known mistakes, and checks each
         output. {} in an argument becomes 7,2,4,5,0,6,8,3,1; without {}, the
         rows go to standard input. Each run has --timeout seconds (default 10).
         Exits as check does.
         program:  --goal --algorithm --heuristic --weight --duplicates --cost
         readings: --directions blank|tiles, --cells rows|columns,
                   --boards path|order|neither, --expanded COUNT`;
