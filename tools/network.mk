.PHONY: network-trials
network-trials: site ## Pair real browsers across private NATs, with delays and blackouts (Linux)
	.venv/bin/python -m tools.network $(TRIALS)
