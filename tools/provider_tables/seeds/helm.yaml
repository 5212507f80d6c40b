helm_release: {chart: [alpha, bravo], "version?": [1.0.0, v1.0.0]}
