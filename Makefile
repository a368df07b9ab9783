PREFIX ?= /usr/local
CARGO ?= cargo
TARGET := $(or $(CARGO_TARGET_DIR),target)
PROGRAM ?= $(TARGET)/release/xbomb
# Debian has its own places for these two.
BINDIR ?= $(PREFIX)/bin
ZSHDIR ?= $(PREFIX)/share/zsh/site-functions

SHARE = $(PREFIX)/share
# Each file, and where it goes.
DATA = \
	xbomb.1:$(SHARE)/man/man1/xbomb.1 \
	resources/xbomb.desktop:$(SHARE)/applications/xbomb.desktop \
	resources/xbomb-mime.xml:$(SHARE)/mime/packages/xbomb.xml \
	resources/games.xbomb.xbomb.metainfo.xml:$(SHARE)/metainfo/games.xbomb.xbomb.metainfo.xml \
	resources/xbomb.svg:$(SHARE)/icons/hicolor/scalable/apps/xbomb.svg \
	resources/XBomb:$(SHARE)/doc/xbomb/examples/XBomb \
	resources/light:$(SHARE)/doc/xbomb/examples/light \
	resources/dark:$(SHARE)/doc/xbomb/examples/dark \
	resources/contrast:$(SHARE)/doc/xbomb/examples/contrast \
	$(foreach page,$(wildcard docs/*.md),$(page):$(SHARE)/doc/xbomb/$(notdir $(page))) \
	LICENSE:$(SHARE)/doc/xbomb/LICENSE \
	resources/FONT-LICENSE:$(SHARE)/doc/xbomb/FONT-LICENSE \
	resources/completions/xbomb.bash:$(SHARE)/bash-completion/completions/xbomb \
	resources/completions/xbomb.fish:$(SHARE)/fish/vendor_completions.d/xbomb.fish \
	resources/completions/_xbomb:$(ZSHDIR)/_xbomb

# Tells the desktop of the file types. In a staged install, that is the package manager's job.
REGISTER = $(if $(DESTDIR),,-update-mime-database "$(SHARE)/mime" && update-desktop-database "$(SHARE)/applications")

.PHONY: all install uninstall test lint oldest-rust soak bench pictures classifier deb

all: $(PROGRAM)

# By dates, so that `make && sudo make install` needs no Rust for root.
$(TARGET)/release/xbomb: Cargo.toml Cargo.lock $(wildcard *.rs) $(shell find src engine screenshot resources -type f)
	$(CARGO) build --release --locked
	@touch $@

install: $(PROGRAM)
	install -Dm755 "$(PROGRAM)" "$(DESTDIR)$(BINDIR)/xbomb"
	@for file in $(DATA); do install -vDm644 "$${file%%:*}" "$(DESTDIR)$${file#*:}" || exit; done
	$(REGISTER)

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/xbomb"
	@for file in $(DATA); do rm -fv "$(DESTDIR)$${file#*:}" || exit; done
	rmdir "$(DESTDIR)$(SHARE)/doc/xbomb/examples" "$(DESTDIR)$(SHARE)/doc/xbomb" 2>/dev/null || true
	$(REGISTER)

test:
	packaging/need Xvfb setxkbmap openbox fc-match mandoc xclip chinese-font update-mime-database gio
	$(CARGO) test --locked

lint:
	packaging/need shellcheck zsh fish desktop-file-validate appstreamcli
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets -- -D warnings
	$(CARGO) clippy --locked -p xbomb-engine --no-default-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --no-deps -p xbomb-engine -p xbomb-screenshot
	shellcheck .ci/run packaging/need packaging/deb packaging/notices resources/completions/xbomb.bash
	zsh -n resources/completions/_xbomb
	fish --no-execute resources/completions/xbomb.fish
	desktop-file-validate resources/xbomb.desktop
	appstreamcli validate --no-net resources/*.metainfo.xml

# Checks the code with the oldest Rust that the README allows, which comes from conda-forge.
OLDEST = $(abspath $(TARGET))/oldest-rust
oldest-rust:
	test -d "$(OLDEST)" || micromamba create -qy -p "$(OLDEST)" -c conda-forge "rust=$$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
	PATH="$(OLDEST)/bin:$$PATH" cargo check --locked --workspace --target-dir "$(OLDEST)/target"

# Ten million events for the monkey, 100,000 for the real window, 5000 drawn skins, and minutes for each parser.
soak:
	packaging/need Xvfb
	XBOMB_SOAK=500 $(CARGO) test --locked monkey -- --nocapture
	XBOMB_SOAK=20 $(CARGO) test --locked --test drawn teaching -- --nocapture
	XBOMB_FUZZ_SECONDS=180 $(CARGO) test --locked --lib fuzz -- --nocapture

# All but the win rates, which take four times as long as the rest.
bench:
	packaging/need Xvfb
	$(CARGO) bench --locked --bench figures -- window huge solver fair teaching review coach screenshot

pictures:
	packaging/need Xvfb
	$(CARGO) bench --locked --bench pictures

# The more fonts it has seen, the more it reads.
FONTS = $(addprefix /usr/share/fonts/, \
	truetype/lato/Lato-[BR]*[dkr].ttf truetype/open-sans/*[dlrt].ttf truetype/liberation2/*[dr].ttf \
	truetype/roboto/unhinted/RobotoTTF/Roboto-[BLMR]*[dkmrt].ttf opentype/cantarell/*-[BR]*.otf \
	opentype/urw-base35/URWGothic-Demi.otf opentype/urw-base35/NimbusSans-Bold.otf opentype/urw-base35/C059-Bold.otf)
classifier:
	packaging/need fonts-lato fonts-open-sans fonts-liberation2 fonts-roboto-unhinted fonts-cantarell fonts-urw-base35
	$(CARGO) run --locked --release -p xbomb-screenshot --example train -- screenshot/classifier.bin 50000 44000 $(FONTS)

deb: $(PROGRAM)
	packaging/need dpkg-shlibdeps jq
	packaging/deb "$(PROGRAM)" "$(TARGET)"
