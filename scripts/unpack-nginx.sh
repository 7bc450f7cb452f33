#!/bin/sh
# Leaves an nginx at build/nginx/nginx, for the server's test. Where the system has none, Debian's is
# only unpacked: installing it would also start a web server on every network.
set -eu

mkdir -p build/nginx
cd build/nginx
if ./nginx -v 2>/dev/null; then exit 0; fi
if ! found=$(PATH=$PATH:/usr/sbin command -v nginx); then
    apt-get download -qq nginx 2>/dev/null ||
        { [ "$(id -u)" -eq 0 ] && apt-get update -qq && apt-get download -qq nginx; } || true
    for package in nginx_*.deb; do [ ! -f "$package" ] || dpkg-deb -x "$package" .; done
    found=usr/sbin/nginx
fi
ln -sf "$found" nginx
./nginx -v 2>/dev/null || { echo 'This system lacks (as Debian names it): nginx' >&2 && exit 1; }
