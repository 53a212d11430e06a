# Holds the current build to the released one, in a browser. It needs the git history.
RELEASED := 5048064
.PHONY: test-released

# The release builds itself, with the packages that it locked.
build/released/$(RELEASED):
	rm -rf $@.source $@.tar
	mkdir -p $@.source
	git archive --output $@.tar $(RELEASED)
	tar -xf $@.tar -C $@.source
	$(MAKE) -C $@.source site
	mv $@.source/dist $@
	rm -rf $@.source $@.tar

test-released: browser-for-tests build/released/$(RELEASED)
	RELEASED_SITE=build/released/$(RELEASED) $(BIN)/pytest -q tests/released $(TESTS)
