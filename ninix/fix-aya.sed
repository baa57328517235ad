# Two repairs to ninix-aya 5.0.9, for ninix_main.rb and ninix/*.rb. Applying them twice changes nothing.

# It crashes on Ruby 3.1, where *arglist forwards keyword arguments only if the method is marked.
s/^\( *\)\(def handle_request(.*\*arglist)\)/\1ruby2_keywords \2/
s/^\( *\)\(def rebuild_ghostdb(\*arglist)\)/\1ruby2_keywords \2/

# A balloon is drawn on a maximised window. When one script follows another, that window is hidden and shown again
# so quickly that Openbox can drop the maximised state, and the balloon is out of sight from then on.
/class BalloonWindow/,/class CommunicateWindow/s/@window\.show()$/&; @window.maximize/
