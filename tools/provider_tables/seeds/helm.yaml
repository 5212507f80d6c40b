helm_release: {chart: [alpha, bravo]}
