# frozen_string_literal: true

# Loaded ahead of ninix_main.rb. It changes nothing that ninix does, and writes two files to the folder PROBE_OUTPUT:
# traffic.jsonl, with every request and response, and screen.json, with what ninix is showing and where.

require 'json'
require 'gettext'
require 'gtk3'
require 'ninix/sakura'
require 'ninix/dll/kibun'

module Probe
  OUTPUT = ENV.fetch('PROBE_OUTPUT')

  singleton_class.attr_accessor :ghost

  def self.headers(message)
    # After an update, ninix sends OnDestroy to a ghost that it has unloaded, and the answer is empty.
    charset = message.b[/^Charset: (\S+)/, 1] || 'UTF-8'
    message.dup.force_encoding(charset).encode('UTF-8').split("\r\n").drop(1).to_h { |line| line.split(': ', 2) }
  end

  def self.write_screen
    windows = Gtk::Window.toplevels.select(&:mapped?)
    focus = windows.find(&:active?)&.focus
    screen = { buttons: windows.flat_map { |window| buttons(window, window.title) }, ghost: ghost&.probe,
               typed: (focus.text if focus.is_a?(Gtk::Entry)),
               file: windows.grep(Gtk::FileChooserDialog).first&.filename }
    path = File.join(OUTPUT, 'screen.json')
    File.write("#{path}.new", JSON.generate(screen))
    File.rename("#{path}.new", path)
  end

  # The buttons and menu items in sight, each with its centre on the screen.
  def self.buttons(widget, title)
    return [] unless widget.is_a?(Gtk::Container) && widget.mapped?
    unless widget.is_a?(Gtk::Button) || widget.is_a?(Gtk::MenuItem)
      return widget.children.flat_map { |child| buttons(child, title) }
    end

    left, top = widget.window.origin.last(2)
    area = widget.allocation
    [{ window: title, label: widget.label, point: [left + area.x + area.width / 2, top + area.y + area.height / 2] }]
  end

  module Traffic
    def request(message)
      super.tap do |response|
        exchange = { request: Probe.headers(message), response: Probe.headers(response) }
        File.write(File.join(OUTPUT, 'traffic.jsonl'), "#{JSON.generate(exchange)}\n", mode: 'a')
      end
    end
  end

  module Ghost
    def start(...)
      super
      Probe.ghost = self
    end

    def probe
      return nil unless is_running

      { script: last_script, talking: is_talking, position: get_surface_position(0),
        balloons: @balloon.window.map(&:probe) }
    end
  end

  module BalloonWindow
    def probe
      centre = get_position.zip(get_balloon_size).map { |start, length| start + length / 2 }
      { text: is_shown ? @text_buffer.join : '', choices: is_shown ? probe_choices : [], centre: centre }
    end

    # Each choice that is not scrolled out of sight, with a point on the screen that is inside its label.
    def probe_choices
      left, top = get_position
      @link_buffer.filter_map do |line, _column, _last_line, _last_column, id, label|
        next unless (0...@lines).cover?(line - @lineno)

        x, y, _width, height = @line_regions[line - @lineno]
        { id: id, label: label, point: [left + x + 3 * height, top + y + height / 2] }
      end
    end
  end
end

$stdout.sync = true
GLib::Timeout.add(100) do
  Probe.write_screen
  true
end
Kibun::Shiori.prepend(Probe::Traffic)
Sakura::Sakura.prepend(Probe::Ghost)
Balloon::BalloonWindow.prepend(Probe::BalloonWindow)
